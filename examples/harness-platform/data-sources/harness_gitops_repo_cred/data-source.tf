## Look up by identifier

data "harness_gitops_repo_cred" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "shop_repositories"
}
