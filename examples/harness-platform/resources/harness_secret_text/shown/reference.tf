## A reference to a secret in Vault

resource "harness_connector_vault" "vault" {
  org_id                   = "default"
  project_id               = "shop"
  identifier               = "vault"
  name                     = "Vault"
  vault_url                = "https://vault.example.com"
  secret_engine_version    = 2
  renewal_interval_minutes = 10
  auth_token               = "account.api_token"
}

resource "harness_secret_text" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "database_password"
  name                      = "Database password"
  secret_manager_identifier = harness_connector_vault.vault.identifier
  value_type                = "Reference"
  value                     = "shop/orders#password"
}
