## Give a group a role in a project

resource "harness_roles" "releaser" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "releaser"
  name        = "Releaser"
  permissions = ["core_pipeline_view", "core_pipeline_execute"]
}

resource "harness_usergroup" "release" {
  org_id     = "default"
  project_id = "shop"
  identifier = "release"
  name       = "Release team"
}

resource "harness_resource_group" "everything" {
  org_id     = "default"
  project_id = "shop"
  identifier = "everything"
  name       = "Everything"

  resource_filter {
    include_all_resources = true
  }
}

resource "harness_role_assignments" "example" {
  org_id                    = "default"
  project_id                = "shop"
  role_identifier           = harness_roles.releaser.identifier
  resource_group_identifier = harness_resource_group.everything.identifier

  principal {
    type       = "USER_GROUP"
    identifier = harness_usergroup.release.identifier
  }
}
