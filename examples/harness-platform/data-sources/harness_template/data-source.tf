## Look up a version

data "harness_template" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "probe"
  version    = "v1"
}
