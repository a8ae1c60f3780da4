## With a user name and password from secrets

resource "harness_connector_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "charts"
  name       = "Charts"
  url        = "https://charts.example.com"

  credentials {
    username_ref = "account.username"
    password_ref = "account.password"
  }
}
