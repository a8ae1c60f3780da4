data "harness_current_account" "this" {}

resource "harness_gitops_repository" "example" {
  account_id   = data.harness_current_account.this.account_id
  org_id       = "default"
  project_id   = "shop"
  agent_id     = "account.main"
  identifier   = "storefront"
  upsert       = true
  creds_only   = false
  force_delete = true

  repo {
    repo            = "https://git.example.com/shop/storefront.git"
    connection_type = "GITHUB_ENTERPRISE"
    name            = "storefront"
    type_           = "git"
    project         = "shop"
    enable_lfs      = true
    insecure        = true
    proxy           = "http://proxy.example.com:3128"

    github_app_id                  = "8675309"
    github_app_installation_id     = "24681357"
    github_app_private_key         = "the private key of the app"
    github_app_enterprise_base_url = "https://git.example.com/api/v3"
  }
}
