data "harness_connector_pagerduty" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_pagerduty.example.id
}
