## Sync a hub once

resource "harness_chaos_hub_sync" "example" {
  org_id     = "default"
  project_id = "shop"
  hub_id     = harness_chaos_hub.faults.id
}

resource "harness_chaos_hub" "faults" {
  org_id     = "default"
  project_id = "shop"
  name       = "Shop faults"

  connector_id    = "shop_repositories"
  connector_scope = "ACCOUNT"
  repo_name       = "chaos-hub"
  repo_branch     = "main"
}
