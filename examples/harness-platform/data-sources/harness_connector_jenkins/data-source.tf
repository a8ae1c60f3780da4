data "harness_connector_jenkins" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_jenkins.example.id
}
