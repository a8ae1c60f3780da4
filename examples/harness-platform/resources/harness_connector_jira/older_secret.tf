resource "harness_connector_jira" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "jira"
  name         = "Jira"
  url          = "https://example.atlassian.net"
  username_ref = "account.username"
  password_ref = "account.password"

  auth {
    auth_type = "UsernamePassword"

    username_password {
      username_ref = "account.username"
      password_ref = "account.password"
    }
  }
}
