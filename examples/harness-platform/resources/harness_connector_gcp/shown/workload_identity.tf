## With workload identity federation, and no stored key

resource "harness_connector_gcp" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gcp"
  name       = "Google Cloud"

  oidc_authentication {
    gcp_project_id        = "482915730164"
    workload_pool_id      = "ci"
    provider_id           = "harness"
    service_account_email = "deploy@example-production.iam.gserviceaccount.com"
  }
}
