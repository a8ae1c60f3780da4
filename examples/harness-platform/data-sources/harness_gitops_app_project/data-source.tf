## Look up by name

data "harness_gitops_app_project" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  query_name = "shop"
}
