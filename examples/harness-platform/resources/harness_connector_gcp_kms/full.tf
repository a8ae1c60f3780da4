resource "harness_connector_gcp_kms" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "gcp_kms"
  name                = "Google Cloud KMS"
  description         = "Encrypts the secrets of the shop."
  tags                = ["team:platform"]
  gcp_project_id      = "example-production"
  region              = "europe-west1"
  key_ring            = "shop"
  key_name            = "secrets"
  execute_on_delegate = false
  default             = true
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
