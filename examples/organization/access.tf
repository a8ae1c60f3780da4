# Each team may release in its own project, and one service account may look at all of them.

data "harness_current_account" "this" {}

resource "harness_usergroup" "team" {
  for_each = harness_project.team

  org_id     = local.org_id
  project_id = each.value.id
  identifier = "developers"
  name       = "${each.value.name} developers"
}

resource "harness_roles" "releaser" {
  for_each = harness_project.team

  org_id      = local.org_id
  project_id  = each.value.id
  identifier  = "releaser"
  name        = "Releaser"
  permissions = ["core_pipeline_view", "core_pipeline_execute", "core_environment_access"]
}

resource "harness_resource_group" "releases" {
  for_each = harness_project.team

  account_id = data.harness_current_account.this.account_id
  org_id     = local.org_id
  project_id = each.value.id
  identifier = "releases"
  name       = "Releases"

  resource_filter {
    resources {
      resource_type = "PIPELINE"
      identifiers   = [harness_pipeline.release[each.key].id]
    }

    resources {
      resource_type = "ENVIRONMENT"
    }
  }
}

resource "harness_role_assignments" "team" {
  for_each = harness_project.team

  org_id                    = local.org_id
  project_id                = each.value.id
  role_identifier           = harness_roles.releaser[each.key].id
  resource_group_identifier = harness_resource_group.releases[each.key].id

  principal {
    type       = "USER_GROUP"
    identifier = harness_usergroup.team[each.key].id
  }
}

resource "harness_service_account" "auditor" {
  account_id = data.harness_current_account.this.account_id
  org_id     = local.org_id
  identifier = "auditor"
  name       = "Auditor"
  email      = "auditor@service.example.com"
}

resource "harness_role_assignments" "auditor" {
  org_id                    = local.org_id
  role_identifier           = "_organization_viewer"
  resource_group_identifier = "_all_resources_including_child_scopes"

  principal {
    type       = "SERVICE_ACCOUNT"
    identifier = harness_service_account.auditor.id
  }
}
