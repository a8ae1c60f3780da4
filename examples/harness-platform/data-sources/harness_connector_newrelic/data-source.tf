## Look up by identifier

data "harness_connector_newrelic" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "new_relic"
}
