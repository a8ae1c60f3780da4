## Inventory of a subscription's resources

resource "harness_connector_azure_cloud_cost" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "azure_cost"
  name             = "Azure cost"
  tenant_id        = "0b9d4e72-51a6-4f3c-8d27-c6e1a3f90b84"
  subscription_id  = "d2a87c45-9e13-4b60-a7f8-35c0e9b1d672"
  features_enabled = ["VISIBILITY"]
}
