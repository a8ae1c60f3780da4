data "harness_connector_gcp_secret_manager" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_gcp_secret_manager.example.id
}
