## Run a pipeline on a push to GitHub

resource "harness_triggers" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "on_push"
  name       = "On push"
  target_id  = "release"

  yaml = <<-YAML
    trigger:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: on_push
      name: On push
      description: Releases the main branch.
      tags:
        team: platform
      pipelineIdentifier: release
      enabled: true
      source:
        type: Webhook
        spec:
          type: Github
          spec:
            type: Push
            spec:
              connectorRef: account.shop_repositories
              repoName: storefront
              payloadConditions:
                - key: targetBranch
                  operator: Equals
                  value: main
  YAML
}
