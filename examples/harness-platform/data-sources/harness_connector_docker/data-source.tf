data "harness_connector_docker" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_docker.example.id
}
