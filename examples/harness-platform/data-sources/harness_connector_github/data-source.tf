data "harness_connector_github" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_github.example.id
}
