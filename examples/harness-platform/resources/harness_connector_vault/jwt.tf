## With a JWT that Harness issues

resource "harness_connector_vault" "example" {
  org_id                   = "default"
  project_id               = "shop"
  identifier               = "vault"
  name                     = "Vault"
  vault_url                = "https://vault.example.com"
  secret_engine_version    = 2
  renewal_interval_minutes = 10
  access_type              = "JWT"
  use_jwt_auth             = true
  vault_jwt_auth_role      = "pipelines"
  vault_jwt_auth_path      = "harness/jwt"
}
