## An environment from a blueprint

resource "harness_idp_environment_blueprint" "preview" {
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

resource "harness_idp_environment" "example" {
  org_id               = "default"
  project_id           = "shop"
  identifier           = "demo"
  name                 = "Demo"
  owner                = "group:account/_account_all_users"
  blueprint_identifier = harness_idp_environment_blueprint.preview.identifier
  blueprint_version    = harness_idp_environment_blueprint.preview.version
  overrides            = yamlencode({ config = {}, entities = {} })
}
