## Look up by identifier

data "harness_connector_sumologic" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "sumo_logic"
}
