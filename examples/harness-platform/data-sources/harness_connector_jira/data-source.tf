## Look up by identifier

data "harness_connector_jira" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "jira"
}
