data "harness_gitops_applications" "example" {
  org_id     = harness_gitops_applications.example.org_id
  project_id = harness_gitops_applications.example.project_id
  agent_id   = harness_gitops_applications.example.agent_id
  name       = harness_gitops_applications.example.name
}
