## With an AppRole

resource "harness_connector_vault" "example" {
  org_id                            = "default"
  project_id                        = "shop"
  identifier                        = "vault"
  name                              = "Vault"
  vault_url                         = "https://vault.example.com"
  secret_engine_version             = 2
  renewal_interval_minutes          = 10
  base_path                         = "/shop"
  secret_engine_manually_configured = true
  secret_engine_name                = "kv"
  access_type                       = "APP_ROLE"
  app_role_id                       = "harness"
  secret_id                         = "account.vault_secret_id"
}
