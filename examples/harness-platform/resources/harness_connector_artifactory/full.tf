resource "harness_connector_artifactory" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "artifactory"
  name                = "Artifactory"
  description         = "Released builds of the shop."
  tags                = ["team:platform"]
  url                 = "https://example.jfrog.io/artifactory"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = true
  force_delete        = false
  wait_for_connection = true

  credentials {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
