## Look up by identifier

data "harness_environment_group" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "europe"
}
