resource "harness_user" "example" {
  org_id      = "default"
  project_id  = "shop"
  email       = "oncall@example.com"
  user_groups = ["developers"]

  role_bindings {
    role_identifier           = "_pipeline_executor"
    role_name                 = "Pipeline Executor"
    resource_group_identifier = "_all_project_level_resources"
    resource_group_name       = "All Project Level Resources"
    managed_role              = true
  }

  role_bindings {
    role_identifier           = "_gitops_admin_role"
    resource_group_identifier = "_all_project_level_resources"
  }
}
