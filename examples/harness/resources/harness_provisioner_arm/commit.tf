## A template in Git, at a commit

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_arm" "example" {
  app_id = data.harness_application.shop.id
  name   = "storage"

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "templates/storage.json"
    commit_id      = "9fceb02"
  }
}
