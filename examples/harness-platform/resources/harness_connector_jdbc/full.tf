resource "harness_connector_jdbc" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "database"
  name                = "Database"
  description         = "Holds the orders."
  tags                = ["team:platform"]
  url                 = "jdbc:snowflake://example.snowflakecomputing.com"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  credentials {
    auth_type = "KeyPair"

    key_pair {
      username_ref               = "account.username"
      private_key_file_ref       = "account.private_key"
      private_key_passphrase_ref = "account.password"
    }
  }
}
