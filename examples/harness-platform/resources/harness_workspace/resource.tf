## An OpenTofu workspace

resource "harness_workspace" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "network"
  name                = "Network"
  provisioner_type    = "opentofu"
  provisioner_version = "1.9.0"
  provider_connector  = "account.aws"

  repository           = "infrastructure"
  repository_connector = "account.shop_repositories"
  repository_path      = "network"
  repository_branch    = "main"
}
