data "harness_connector_azure_repo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_azure_repo.example.id
}
