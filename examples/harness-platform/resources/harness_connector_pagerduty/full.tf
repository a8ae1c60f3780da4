resource "harness_connector_pagerduty" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "pagerduty"
  name                = "PagerDuty"
  description         = "Incidents of the shop."
  tags                = ["team:platform"]
  api_token_ref       = "account.api_token"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true
}
