## Through a Vault agent beside the delegate

resource "harness_connector_vault" "example" {
  org_id                   = "default"
  project_id               = "shop"
  identifier               = "vault"
  name                     = "Vault"
  vault_url                = "https://vault.example.com"
  secret_engine_version    = 2
  renewal_interval_minutes = 10
  access_type              = "VAULT_AGENT"
  use_vault_agent          = true
  sink_path                = "/var/run/vault/token"
  is_default               = true
  delegate_selectors       = ["vault"]
}
