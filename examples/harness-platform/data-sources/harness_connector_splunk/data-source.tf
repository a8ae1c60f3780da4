## Look up by identifier

data "harness_connector_splunk" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "splunk"
}
