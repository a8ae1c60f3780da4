data "harness_connector_sumologic" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_sumologic.example.id
}
