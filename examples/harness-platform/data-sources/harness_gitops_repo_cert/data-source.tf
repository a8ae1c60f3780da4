## List an agent's certificates

data "harness_gitops_repo_cert" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
}
