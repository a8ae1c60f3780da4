# A module that gives a team its project, environments, members and pipelines. Its tests need no account:
#
#   terraform init
#   harness-emulator -- terraform test
#
# The guide "Testing modules with no account" runs those in the folders under tests/.

terraform {
  required_version = ">= 1.3"

  required_providers {
    harness = { source = "harness/harness-platform" }
  }
}

resource "harness_project" "team" {
  org_id     = var.org_id
  identifier = var.team
  name       = title(replace(var.team, "_", " "))
}

resource "harness_environment" "all" {
  for_each = var.environments

  org_id     = harness_project.team.org_id
  project_id = harness_project.team.id
  identifier = each.key
  name       = title(each.key)
  type       = each.key == "production" ? "Production" : "PreProduction"
}
