resource "harness_connector_gcp_secret_manager" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "gcp_secrets"
  name                = "Google Secret Manager"
  description         = "Holds the secrets of the shop."
  tags                = ["team:platform"]
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = false
  is_default          = true
  force_delete        = false
  wait_for_connection = true

  oidc_authentication {
    gcp_project_id        = "482915730164"
    workload_pool_id      = "ci"
    provider_id           = "harness"
    service_account_email = "deploy@example-production.iam.gserviceaccount.com"
  }
}
