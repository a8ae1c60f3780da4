## Look up by identifier

data "harness_idp_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "demo"
}
