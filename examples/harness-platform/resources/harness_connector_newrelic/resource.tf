## With an API key

resource "harness_connector_newrelic" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "new_relic"
  name        = "New Relic"
  url         = "https://insights-api.newrelic.com/"
  account_id  = "1234567"
  api_key_ref = "account.api_token"
}
