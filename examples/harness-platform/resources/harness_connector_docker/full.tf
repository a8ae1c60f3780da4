resource "harness_connector_docker" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "docker_hub"
  name                = "Docker Hub"
  description         = "Images of the shop."
  tags                = ["team:platform"]
  type                = "DockerHub"
  url                 = "https://index.docker.io/v2/"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = false
  force_delete        = false
  wait_for_connection = true

  credentials {
    username     = "shop-bot"
    password_ref = "account.password"
  }
}
