## Look up by identifier

data "harness_connector_docker" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "docker_hub"
}
