data "harness_connector_azure_artifacts" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_azure_artifacts.example.id
}
