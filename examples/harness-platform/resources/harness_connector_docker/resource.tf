## Anonymous access to public images

resource "harness_connector_docker" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "docker_hub"
  name       = "Docker Hub"
  type       = "DockerHub"
  url        = "https://index.docker.io/v2/"
}
