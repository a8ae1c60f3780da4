resource "harness_connector_gcp" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "gcp"
  name                = "Google Cloud"
  description         = "The production project."
  tags                = ["team:platform"]
  execute_on_delegate = true
  force_delete        = false
  wait_for_connection = true

  oidc_authentication {
    gcp_project_id        = "482915730164"
    workload_pool_id      = "ci"
    provider_id           = "harness"
    service_account_email = "deploy@example-production.iam.gserviceaccount.com"
    delegate_selectors    = ["linux", "eu"]
  }
}
