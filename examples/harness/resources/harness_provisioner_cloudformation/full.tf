data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_cloudformation" "example" {
  app_id      = data.harness_application.shop.id
  name        = "queues"
  description = "The queues between the shop and the warehouse."
  tags        = ["team:platform", "reviewed"]

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "stacks/queues.yaml"
    branch         = "main"
  }

  variable {
    name  = "size"
    value = "small"
  }

  variable {
    name = "admin_password"
    type = "ENCRYPTED_TEXT"
  }
}
