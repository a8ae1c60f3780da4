resource "harness_connector_sumologic" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "sumo_logic"
  name           = "Sumo Logic"
  url            = "https://api.us2.sumologic.com/"
  access_id_ref  = "account.username"
  access_key_ref = "account.api_token"
}
