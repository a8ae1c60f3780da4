## With an application's client secret

resource "harness_connector_azure_key_vault" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "key_vault"
  name         = "Key vault"
  vault_name   = "example-shop"
  subscription = "d2a87c45-9e13-4b60-a7f8-35c0e9b1d672"
  client_id    = "6f1c2a9e-3b7d-4c58-9a10-2e4f8b7d5c31"
  tenant_id    = "0b9d4e72-51a6-4f3c-8d27-c6e1a3f90b84"
  secret_key   = "account.azure_client_secret"
}
