data "harness_gitops_gnupg" "example" {
  org_id     = harness_gitops_gnupg.example.org_id
  project_id = harness_gitops_gnupg.example.project_id
  agent_id   = harness_gitops_gnupg.example.agent_id
  identifier = harness_gitops_gnupg.example.identifier
}
