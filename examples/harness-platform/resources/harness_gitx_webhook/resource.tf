## Sync definitions when a repository changes

resource "harness_gitx_webhook" "example" {
  org_id        = "default"
  project_id    = "shop"
  identifier    = "definitions"
  name          = "Definitions"
  connector_ref = "account.shop_repositories"
  repo_name     = "definitions"
}
