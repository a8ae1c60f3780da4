data "harness_connector_spot" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_spot.example.id
}
