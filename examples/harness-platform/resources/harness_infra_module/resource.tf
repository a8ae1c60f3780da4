## Register a module from Git

resource "harness_infra_module" "example" {
  name                 = "network"
  system               = "aws"
  repository           = "modules"
  repository_connector = "account.shop_repositories"
  repository_branch    = "main"
}
