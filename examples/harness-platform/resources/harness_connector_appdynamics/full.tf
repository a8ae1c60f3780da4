resource "harness_connector_appdynamics" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "appdynamics"
  name                = "AppDynamics"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://example.saas.appdynamics.com/controller/"
  account_name        = "example"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  api_token {
    client_id         = "harness"
    client_secret_ref = "account.api_token"
  }
}
