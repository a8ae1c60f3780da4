data "harness_connector_newrelic" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_newrelic.example.id
}
