## Sync a hub for each new revision

# Also runs by itself: terraform apply -invoke=action.harness_chaos_hub_sync.example
action "harness_chaos_hub_sync" "example" {
  config {
    org_id     = "default"
    project_id = "shop"
    hub_id     = harness_chaos_hub.faults.id
  }
}

resource "terraform_data" "revision" {
  input = "v1.4.0"

  lifecycle {
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.harness_chaos_hub_sync.example]
    }
  }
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
