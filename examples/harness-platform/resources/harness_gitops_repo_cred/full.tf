data "harness_current_account" "this" {}

resource "harness_gitops_repo_cred" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "shop_repositories"
  upsert     = true

  creds {
    url        = "https://git.example.com/shop"
    type       = "git"
    enable_oci = false

    github_app_id                  = "8675309"
    github_app_installation_id     = "24681357"
    github_app_private_key         = "the private key of the app"
    github_app_enterprise_base_url = "https://git.example.com/api/v3"
  }
}
