resource "harness_chaos_hub_v2" "example" {
  org_id        = "default"
  project_id    = "shop"
  identity      = "resilience"
  name          = "Resilience"
  connector_ref = "account.github"
  repo_name     = "chaos"
  repo_branch   = "main"
}
