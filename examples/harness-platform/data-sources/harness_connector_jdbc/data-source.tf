## Look up by identifier

data "harness_connector_jdbc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "database"
}
