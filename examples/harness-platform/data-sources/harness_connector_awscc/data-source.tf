data "harness_connector_awscc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_awscc.example.id
}
