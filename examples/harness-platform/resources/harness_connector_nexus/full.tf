resource "harness_connector_nexus" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "nexus"
  name                = "Nexus"
  description         = "Released builds of the shop."
  tags                = ["team:platform"]
  url                 = "https://nexus.example.com"
  version             = "3.x"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  credentials {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
