## Look up by identifier

data "harness_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
}
