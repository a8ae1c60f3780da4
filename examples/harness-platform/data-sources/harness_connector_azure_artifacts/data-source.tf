## Look up by identifier

data "harness_connector_azure_artifacts" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure_artifacts"
}
