## Billing data from an export

resource "harness_connector_azure_cloud_cost" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "azure_cost"
  name             = "Azure cost"
  tenant_id        = "0b9d4e72-51a6-4f3c-8d27-c6e1a3f90b84"
  subscription_id  = "d2a87c45-9e13-4b60-a7f8-35c0e9b1d672"
  features_enabled = ["BILLING", "VISIBILITY", "OPTIMIZATION"]

  billing_export_spec {
    subscription_id      = "94e5b0d8-7c2f-41a3-b6e9-08d7f2c4a15b"
    storage_account_name = "examplebilling"
    container_name       = "exports"
    directory_name       = "actual"
    report_name          = "monthly-actual"
    billing_type         = "ACTUAL"
  }
}
