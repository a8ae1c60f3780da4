## A template in Git, at a commit

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_cloudformation" "example" {
  app_id = data.harness_application.shop.id
  name   = "queues"

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "stacks/queues.yaml"
    commit_id      = "9fceb02"
  }
}
