## A hub in a Git repository

resource "harness_chaos_hub" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Shop faults"

  connector_id    = "shop_repositories"
  connector_scope = "ACCOUNT"
  repo_name       = "chaos-hub"
  repo_branch     = "main"
}
