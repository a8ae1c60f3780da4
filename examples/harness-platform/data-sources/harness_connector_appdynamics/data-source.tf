data "harness_connector_appdynamics" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_appdynamics.example.id
}
