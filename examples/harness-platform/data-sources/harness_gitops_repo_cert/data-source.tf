data "harness_gitops_repo_cert" "example" {
  org_id     = harness_gitops_repo_cert.example.org_id
  project_id = harness_gitops_repo_cert.example.project_id
  agent_id   = harness_gitops_repo_cert.example.agent_id
}
