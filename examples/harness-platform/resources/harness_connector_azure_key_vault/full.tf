resource "harness_connector_azure_key_vault" "example" {
  org_id                      = "default"
  project_id                  = "shop"
  identifier                  = "key_vault"
  name                        = "Key vault"
  description                 = "Holds the secrets of the shop."
  tags                        = ["team:platform"]
  vault_name                  = "example-shop"
  subscription                = "d2a87c45-9e13-4b60-a7f8-35c0e9b1d672"
  delegate_selectors          = ["linux", "eu"]
  use_managed_identity        = true
  azure_managed_identity_type = "UserAssignedManagedIdentity"
  managed_client_id           = "94e5b0d8-7c2f-41a3-b6e9-08d7f2c4a15b"
  azure_environment_type      = "AZURE_US_GOVERNMENT"
  enable_purge                = true
  is_default                  = true
  force_delete                = false
  wait_for_connection         = true
}
