## A blueprint that pipelines create and destroy

resource "harness_idp_environment_blueprint" "example" {
  identifier = "preview"
  version    = "v1"

  yaml = <<-YAML
    apiVersion: harness.io/v1
    kind: EnvironmentBlueprint
    type: long-lived
    identifier: preview
    name: Preview
    owner: group:account/_account_all_users
    spec:
      entities:
        - identifier: shop
          backend:
            type: HarnessCD
            steps:
              apply: {pipeline: release}
              destroy: {pipeline: release}
  YAML
}
