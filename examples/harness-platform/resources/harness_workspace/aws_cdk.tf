## An AWS CDK workspace

resource "harness_workspace" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "network"
  name             = "Network"
  provisioner_type = "awscdk"

  repository           = "infrastructure"
  repository_connector = "account.shop_repositories"
  repository_path      = "network"
  repository_sha       = "4b825dc6"

  provisioner_config {
    language                = "python"
    language_version        = "3.12"
    package_manager         = "pip"
    package_manager_version = "24.2"
  }
}
