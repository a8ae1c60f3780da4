data "harness_connector_jira" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_jira.example.id
}
