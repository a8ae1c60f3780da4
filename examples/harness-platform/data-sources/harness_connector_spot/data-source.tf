## Look up by identifier

data "harness_connector_spot" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "spot"
}
