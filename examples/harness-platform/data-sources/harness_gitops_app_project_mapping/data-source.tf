## Look up by the Argo CD project's name

data "harness_gitops_app_project_mapping" "example" {
  org_id            = "default"
  project_id        = "shop"
  agent_id          = "account.main"
  argo_project_name = "shop"
}
