data "harness_connector_pdc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_pdc.example.id
}
