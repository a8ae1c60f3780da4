## With workload identity federation, and no stored key

resource "harness_connector_gcp_kms" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "gcp_kms"
  name                = "Google Cloud KMS"
  gcp_project_id      = "example-production"
  region              = "europe-west1"
  key_ring            = "shop"
  key_name            = "secrets"
  execute_on_delegate = false

  oidc_authentication {
    gcp_project_id        = "482915730164"
    workload_pool_id      = "ci"
    provider_id           = "harness"
    service_account_email = "deploy@example-production.iam.gserviceaccount.com"
  }
}
