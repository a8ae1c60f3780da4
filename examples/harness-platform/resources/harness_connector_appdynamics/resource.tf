## With a user name and password

resource "harness_connector_appdynamics" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "appdynamics"
  name         = "AppDynamics"
  url          = "https://example.saas.appdynamics.com/controller/"
  account_name = "example"

  username_password {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
