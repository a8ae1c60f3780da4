resource "harness_policy" "no_sudo" {
  org_id     = harness_project.team.org_id
  project_id = harness_project.team.id
  identifier = "no_sudo"
  name       = "No sudo"
  rego       = file("${path.module}/policies/no_sudo.rego")
}

resource "harness_policyset" "pipelines" {
  org_id     = harness_project.team.org_id
  project_id = harness_project.team.id
  identifier = "pipelines"
  name       = "Pipelines"
  type       = "pipeline"
  action     = "onsave"
  enabled    = true

  policy_references {
    identifier = harness_policy.no_sudo.id
    severity   = "error"
  }
}
