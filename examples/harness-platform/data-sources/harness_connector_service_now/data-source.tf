data "harness_connector_service_now" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_service_now.example.id
}
