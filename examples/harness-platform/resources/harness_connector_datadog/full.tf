resource "harness_connector_datadog" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "datadog"
  name                = "Datadog"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://app.datadoghq.com/api/"
  api_key_ref         = "account.api_token"
  application_key_ref = "account.password"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true
}
