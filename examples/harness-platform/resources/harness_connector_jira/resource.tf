## With a user name and password

resource "harness_connector_jira" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "jira"
  name       = "Jira"
  url        = "https://example.atlassian.net"

  auth {
    auth_type = "UsernamePassword"

    username_password {
      username     = "ops@example.com"
      password_ref = "account.password"
    }
  }
}
