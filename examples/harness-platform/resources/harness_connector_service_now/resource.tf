## With a user name and password

resource "harness_connector_service_now" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "service_now"
  name            = "ServiceNow"
  service_now_url = "https://example.service-now.com/"

  auth {
    auth_type = "UsernamePassword"

    username_password {
      username     = "ops@example.com"
      password_ref = "account.password"
    }
  }
}
