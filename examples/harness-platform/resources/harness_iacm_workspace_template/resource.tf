## Link a workspace to a template

resource "harness_workspace" "network" {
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

resource "harness_iacm_workspace_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  workspace_id = harness_workspace.network.identifier
  template_id  = "standard_network"
  version      = "1"
}
