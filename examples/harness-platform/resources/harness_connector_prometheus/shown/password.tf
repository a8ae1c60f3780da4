## With a user name and password

resource "harness_connector_prometheus" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "prometheus"
  name         = "Prometheus"
  url          = "https://prometheus.example.com/"
  user_name    = "shop-bot"
  password_ref = "account.password"
}
