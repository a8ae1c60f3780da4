## With an access key

resource "harness_connector_sumologic" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "sumo_logic"
  name           = "Sumo Logic"
  url            = "https://api.us2.sumologic.com/"
  access_id_ref  = "account.sumo_access_id"
  access_key_ref = "account.sumo_access_key"
}
