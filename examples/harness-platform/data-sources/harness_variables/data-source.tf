## Look up by identifier

data "harness_variables" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "region"
}
