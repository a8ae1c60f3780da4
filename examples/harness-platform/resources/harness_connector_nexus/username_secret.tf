## With a user name and password from secrets

resource "harness_connector_nexus" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "nexus"
  name       = "Nexus"
  url        = "https://nexus.example.com"
  version    = "3.x"

  credentials {
    username_ref = "account.username"
    password_ref = "account.password"
  }
}
