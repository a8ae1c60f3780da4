## With a token

resource "harness_connector_vault" "example" {
  org_id                   = "default"
  project_id               = "shop"
  identifier               = "vault"
  name                     = "Vault"
  vault_url                = "https://vault.example.com"
  secret_engine_version    = 2
  renewal_interval_minutes = 10
  auth_token               = "account.api_token"
}
