## Billing data from a BigQuery export

resource "harness_connector_gcp_cloud_cost" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "gcp_cost"
  name                  = "Google Cloud cost"
  gcp_project_id        = "example-production"
  service_account_email = "harness-ce@example-billing.iam.gserviceaccount.com"
  features_enabled      = ["BILLING", "VISIBILITY", "OPTIMIZATION"]

  billing_export_spec {
    data_set_id = "billing"
    table_id    = "gcp_billing_export_v1"
  }
}
