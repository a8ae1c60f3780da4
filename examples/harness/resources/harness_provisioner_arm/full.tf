data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_arm" "example" {
  app_id      = data.harness_application.shop.id
  name        = "storage"
  description = "Storage accounts for product images."
  tags        = ["team:platform", "reviewed"]

  resource_type = "BLUEPRINT"
  scope_type    = "SUBSCRIPTION"

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "blueprints/storage"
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
