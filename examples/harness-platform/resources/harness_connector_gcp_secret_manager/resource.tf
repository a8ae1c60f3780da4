## With the key of a service account

resource "harness_connector_gcp_secret_manager" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "gcp_secrets"
  name            = "Google Secret Manager"
  credentials_ref = "account.private_key"
}
