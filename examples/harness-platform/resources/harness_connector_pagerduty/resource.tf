## With an API token

resource "harness_connector_pagerduty" "example" {
  org_id        = "default"
  project_id    = "shop"
  identifier    = "pagerduty"
  name          = "PagerDuty"
  api_token_ref = "account.api_token"
}
