variable "expected_version" {
  description = "Set it to make an edit fail if Harness holds another version of the trigger."
  type        = string
  default     = null
}

resource "harness_triggers" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "start"
  name         = "On push"
  target_id    = "release"
  ignore_error = true
  if_match     = var.expected_version
  webhook_url  = null # Harness fills it in.

  # Harness takes these two from the YAML, and the provider warns of that.
  description = "Releases the main branch."
  tags        = ["team:platform"]

  yaml = <<-YAML
    trigger:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: start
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
