## Look up by identifier

data "harness_connector_pdc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "data_center"
}
