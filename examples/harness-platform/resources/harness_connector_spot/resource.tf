## With an API token

resource "harness_connector_spot" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "spot"
  name       = "Spot"

  permanent_token {
    spot_account_id = "act-12345678"
    api_token_ref   = "account.api_token"
  }
}
