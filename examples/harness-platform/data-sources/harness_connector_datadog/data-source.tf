## Look up by identifier

data "harness_connector_datadog" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "datadog"
}
