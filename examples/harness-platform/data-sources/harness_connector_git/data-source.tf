data "harness_connector_git" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_git.example.id
}
