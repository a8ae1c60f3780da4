resource "harness_connector_gcp_cloud_cost" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "gcp_cost"
  name                  = "Google Cloud cost"
  description           = "The bill of the production project."
  tags                  = ["team:platform"]
  gcp_project_id        = "example-production"
  service_account_email = "harness-ce@example-billing.iam.gserviceaccount.com"
  features_enabled      = ["BILLING", "VISIBILITY", "OPTIMIZATION"]
  force_delete          = false
  wait_for_connection   = true

  billing_export_spec {
    data_set_id = "billing"
    table_id    = "gcp_billing_export_v1"
  }
}
