## Look up by identifier

data "harness_connector_azure_cloud_cost" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure_cost"
}
