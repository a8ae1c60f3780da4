data "harness_current_account" "this" {}

resource "harness_gitops_agent" "example" {
  account_id  = data.harness_current_account.this.account_id
  org_id      = "default"
  project_id  = "shop"
  identifier  = "production"
  name        = "Production"
  type        = "MANAGED_ARGO_PROVIDER"
  operator    = "ARGO"
  description = "Deploys the shop to production"
  tags        = { team = "platform" }

  # Turn this on once the agent's manifest is applied, to hold back what needs a running agent.
  wait_for_connection = false

  metadata {
    namespace         = "gitops"
    high_availability = true
    is_namespaced     = true
  }
}
