data "harness_gitops_app_project" "example" {
  org_id     = harness_gitops_app_project.example.org_id
  project_id = harness_gitops_app_project.example.project_id
  agent_id   = harness_gitops_app_project.example.agent_id
  query_name = harness_gitops_app_project.example.query_name
}
