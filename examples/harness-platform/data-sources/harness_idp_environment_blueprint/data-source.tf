## Look up a version

data "harness_idp_environment_blueprint" "example" {
  identifier = "preview"
  version    = "v1"
}
