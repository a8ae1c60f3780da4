data "harness_connector_splunk" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_splunk.example.id
}
