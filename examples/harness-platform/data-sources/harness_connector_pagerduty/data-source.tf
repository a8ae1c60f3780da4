## Look up by identifier

data "harness_connector_pagerduty" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "pagerduty"
}
