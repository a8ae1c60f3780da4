data "harness_connector_artifactory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_artifactory.example.id
}
