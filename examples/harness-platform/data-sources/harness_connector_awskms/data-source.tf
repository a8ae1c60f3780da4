data "harness_connector_awskms" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_awskms.example.id
}
