resource "harness_connector_vault" "example" {
  org_id                            = "default"
  project_id                        = "shop"
  identifier                        = "vault"
  name                              = "Vault"
  description                       = "Holds the secrets of the shop."
  tags                              = ["team:platform"]
  vault_url                         = "https://vault.example.com"
  secret_engine_version             = 2
  renewal_interval_minutes          = 10
  delegate_selectors                = ["linux", "eu"]
  execute_on_delegate               = false
  namespace                         = "retail"
  base_path                         = "/shop"
  secret_engine_manually_configured = true
  secret_engine_name                = "kv"
  default                           = true
  read_only                         = false
  access_type                       = "APP_ROLE"
  app_role_id                       = "harness"
  secret_id                         = "account.password"
  renew_app_role_token              = false
  force_delete                      = false
  wait_for_connection               = true
}
