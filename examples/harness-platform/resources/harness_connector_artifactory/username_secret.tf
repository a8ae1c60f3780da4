## With a user name and password from secrets

resource "harness_connector_artifactory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "artifactory"
  name       = "Artifactory"
  url        = "https://example.jfrog.io/artifactory"

  credentials {
    username_ref = "account.username"
    password_ref = "account.password"
  }
}
