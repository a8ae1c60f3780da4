## Add a user to a project, with a group and a role

resource "harness_user" "example" {
  org_id      = "default"
  project_id  = "shop"
  email       = "oncall@example.com"
  user_groups = ["developers"]

  role_bindings {
    role_identifier           = "_pipeline_executor"
    resource_group_identifier = "_all_project_level_resources"
  }
}
