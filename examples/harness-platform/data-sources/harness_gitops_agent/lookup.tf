data "harness_gitops_agent" "example" {
  org_id           = harness_gitops_agent.example.org_id
  project_id       = harness_gitops_agent.example.project_id
  identifier       = harness_gitops_agent.example.identifier
  with_credentials = true
}
