# Finds what is in an account, for `terraform query -generate-config-out=generated.tf`.

list "harness_organization" "all" {
  provider = harness-platform
  limit    = 10000
}

list "harness_project" "all" {
  provider = harness-platform
  for_each = toset(concat(["default"], list.harness_organization.all.data[*].identity.identifier))
  limit    = 10000

  config {
    org_id = each.key
  }
}

locals {
  projects = {
    for found in flatten([for org in list.harness_project.all : org.data]) :
    "${found.identity.org_id}/${found.identity.identifier}" => { org_id = found.identity.org_id, project_id = found.identity.identifier }
  }
  organizations = { for id in keys(list.harness_project.all) : id => { org_id = id, project_id = null } }
  scopes        = merge({ "" = { org_id = null, project_id = null } }, local.organizations, local.projects)
}

list "harness_secret_text" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_connector_github" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_connector_kubernetes" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_usergroup" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_roles" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_resource_group" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_service_account" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_role_assignments" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_service" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_environment" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_template" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_policy" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_policyset" "all" {
  provider = harness-platform
  for_each = local.scopes
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

list "harness_pipeline" "all" {
  provider = harness-platform
  for_each = local.projects
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
  }
}

# Some objects are listed by their parent.
locals {
  environments = { for found in flatten([for scope in list.harness_environment.all : scope.data]) : jsonencode(found.identity) => found.identity }
  pipelines    = { for found in flatten([for scope in list.harness_pipeline.all : scope.data]) : jsonencode(found.identity) => found.identity }
}

list "harness_infrastructure" "all" {
  provider = harness-platform
  for_each = local.environments
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
    env_id     = each.value.identifier
  }
}

list "harness_input_set" "all" {
  provider = harness-platform
  for_each = local.pipelines
  limit    = 10000

  config {
    org_id      = each.value.org_id
    project_id  = each.value.project_id
    pipeline_id = each.value.identifier
  }
}

list "harness_triggers" "all" {
  provider = harness-platform
  for_each = local.pipelines
  limit    = 10000

  config {
    org_id     = each.value.org_id
    project_id = each.value.project_id
    target_id  = each.value.identifier
  }
}
