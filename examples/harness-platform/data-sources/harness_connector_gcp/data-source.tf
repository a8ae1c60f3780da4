data "harness_connector_gcp" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_gcp.example.id
}
