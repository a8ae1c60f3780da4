## With an API client

resource "harness_connector_appdynamics" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "appdynamics"
  name         = "AppDynamics"
  url          = "https://example.saas.appdynamics.com/controller/"
  account_name = "example"

  api_token {
    client_id         = "harness"
    client_secret_ref = "account.api_token"
  }
}
