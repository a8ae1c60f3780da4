resource "harness_connector_helm" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "charts"
  name                = "Charts"
  description         = "Helm charts of the shop."
  tags                = ["team:platform"]
  url                 = "https://charts.example.com"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  credentials {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
