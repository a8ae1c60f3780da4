## Look up by identifier

data "harness_connector_azure_cloud_provider" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure"
}
