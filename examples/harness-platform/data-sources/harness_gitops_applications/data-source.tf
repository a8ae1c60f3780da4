## Look up by name

data "harness_gitops_applications" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  name       = "storefront"
}
