## With an API token

resource "harness_connector_dynatrace" "example" {
  org_id        = "default"
  project_id    = "shop"
  identifier    = "dynatrace"
  name          = "Dynatrace"
  url           = "https://abc12345.live.dynatrace.com/"
  api_token_ref = "account.api_token"
}
