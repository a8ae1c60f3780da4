resource "harness_chaos_hub" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "Shop faults"
  description = "Faults for the shop"
  tags        = ["team:shop", "reviewed"]

  connector_id    = "shop_repositories"
  connector_scope = "ACCOUNT"
  repo_name       = "chaos-hub"
  repo_branch     = "stable"
}
