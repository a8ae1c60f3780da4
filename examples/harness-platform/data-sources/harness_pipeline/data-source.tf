## Look up by identifier

data "harness_pipeline" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "smoke"
}
