## Use the account's role and group in a project

# A role and a group of the account, at work in a project.
resource "harness_roles" "auditor" {
  identifier  = "auditor"
  name        = "Auditor"
  permissions = ["core_audit_view"]
}

resource "harness_role_assignments" "example" {
  org_id                    = "default"
  project_id                = "shop"
  identifier                = "everyone_audits"
  resource_group_identifier = "_all_project_level_resources"

  role_reference {
    identifier  = harness_roles.auditor.identifier
    scope_level = "account"
  }

  principal {
    type        = "USER_GROUP"
    identifier  = "_account_all_users"
    scope_level = "account"
  }
}
