resource "harness_connector_dynatrace" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "dynatrace"
  name                = "Dynatrace"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://abc12345.live.dynatrace.com/"
  api_token_ref       = "account.api_token"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true
}
