data "harness_current_account" "this" {}

resource "harness_gitops_app_project_mapping" "example" {
  account_id              = data.harness_current_account.this.account_id
  org_id                  = "default"
  project_id              = "shop"
  agent_id                = "account.main"
  argo_project_name       = "shop"
  auto_create_service_env = true
}
