data "harness_gitops_repo_cred" "example" {
  org_id     = harness_gitops_repo_cred.example.org_id
  project_id = harness_gitops_repo_cred.example.project_id
  agent_id   = harness_gitops_repo_cred.example.agent_id
  identifier = harness_gitops_repo_cred.example.identifier
}
