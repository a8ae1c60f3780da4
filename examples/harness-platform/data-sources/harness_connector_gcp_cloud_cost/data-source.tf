data "harness_connector_gcp_cloud_cost" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_gcp_cloud_cost.example.id
}
