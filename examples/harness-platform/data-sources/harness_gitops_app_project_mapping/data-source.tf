data "harness_gitops_app_project_mapping" "example" {
  org_id            = harness_gitops_app_project_mapping.example.org_id
  project_id        = harness_gitops_app_project_mapping.example.project_id
  agent_id          = harness_gitops_app_project_mapping.example.agent_id
  argo_project_name = harness_gitops_app_project_mapping.example.argo_project_name
}
