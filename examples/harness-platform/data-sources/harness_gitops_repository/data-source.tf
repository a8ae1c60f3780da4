## Look up by identifier

data "harness_gitops_repository" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "storefront"
}
