## With a delegate's managed identity

resource "harness_connector_azure_key_vault" "example" {
  org_id                      = "default"
  project_id                  = "shop"
  identifier                  = "key_vault"
  name                        = "Key vault"
  vault_name                  = "example-shop"
  subscription                = "d2a87c45-9e13-4b60-a7f8-35c0e9b1d672"
  delegate_selectors          = ["linux", "eu"]
  use_managed_identity        = true
  azure_managed_identity_type = "UserAssignedManagedIdentity"
  managed_client_id           = "94e5b0d8-7c2f-41a3-b6e9-08d7f2c4a15b"
}
