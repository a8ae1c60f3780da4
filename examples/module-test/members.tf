# The members must be users of the account already.
data "harness_user" "members" {
  for_each = var.members

  email = each.key
}

resource "harness_user" "members" {
  for_each = data.harness_user.members

  org_id      = harness_project.team.org_id
  project_id  = harness_project.team.id
  email       = each.value.email
  user_groups = []

  role_bindings {
    role_identifier           = "_pipeline_executor"
    resource_group_identifier = "_all_project_level_resources"
  }
}
