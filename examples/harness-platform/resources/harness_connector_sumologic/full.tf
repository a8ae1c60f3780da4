resource "harness_connector_sumologic" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "sumo_logic"
  name                = "Sumo Logic"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://api.us2.sumologic.com/"
  access_id_ref       = "account.username"
  access_key_ref      = "account.api_token"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true
}
