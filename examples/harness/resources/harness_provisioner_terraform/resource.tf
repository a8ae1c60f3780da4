## A module in Git

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_terraform" "example" {
  app_id = data.harness_application.shop.id
  name   = "network"

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "network"
    branch         = "main"
  }
}
