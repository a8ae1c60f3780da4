data "harness_idp_environment_blueprint" "example" {
  identifier = harness_idp_environment_blueprint.example.identifier
  version    = harness_idp_environment_blueprint.example.version
}
