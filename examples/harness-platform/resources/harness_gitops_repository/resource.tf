## A public repository

resource "harness_gitops_repository" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "storefront"

  repo {
    repo            = "https://git.example.com/shop/storefront.git"
    connection_type = "HTTPS_ANONYMOUS"
  }
}
