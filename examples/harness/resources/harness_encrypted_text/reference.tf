## A reference to a secret in Vault

data "harness_secret_manager" "vault" {
  name = "Team Vault"
}

resource "harness_encrypted_text" "example" {
  name              = "orders_database_password"
  secret_manager_id = data.harness_secret_manager.vault.id
  secret_reference  = "shop/orders#password"

  inherit_scopes_from_secret_manager = true
}
