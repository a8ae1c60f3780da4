## With the token of a service account

resource "harness_connector_jdbc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database"
  name       = "Database"
  url        = "jdbc:cloudspanner:/projects/example-production/instances/shop/databases/orders"

  credentials {
    auth_type = "ServiceAccount"

    service_account {
      token_ref = "account.api_token"
    }
  }
}
