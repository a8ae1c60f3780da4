## An environment that builds on another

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

resource "harness_idp_environment" "shared" {
  org_id               = "default"
  project_id           = "shop"
  identifier           = "shared"
  name                 = "Shared"
  owner                = "group:account/_account_all_users"
  blueprint_identifier = harness_idp_environment_blueprint.preview.identifier
  blueprint_version    = harness_idp_environment_blueprint.preview.version
  overrides            = yamlencode({ config = {}, entities = {} })
}

resource "harness_idp_environment" "example" {
  org_id               = "default"
  project_id           = "shop"
  identifier           = "review"
  name                 = "Review"
  owner                = "group:account/_account_all_users"
  blueprint_identifier = harness_idp_environment_blueprint.preview.identifier
  blueprint_version    = harness_idp_environment_blueprint.preview.version
  based_on             = "default.shop/${harness_idp_environment.shared.identifier}"
  target_state         = "running"
  overrides            = yamlencode({ config = {}, entities = {} })
}
