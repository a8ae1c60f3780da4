data "harness_gitops_repository" "example" {
  org_id     = harness_gitops_repository.example.org_id
  project_id = harness_gitops_repository.example.project_id
  agent_id   = harness_gitops_repository.example.agent_id
  identifier = harness_gitops_repository.example.identifier
}
