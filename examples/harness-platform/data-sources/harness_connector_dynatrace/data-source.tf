data "harness_connector_dynatrace" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_dynatrace.example.id
}
