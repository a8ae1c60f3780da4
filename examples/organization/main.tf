# A whole organization in one apply: a project for each team, with its access, its service, its
# environments and a release pipeline made from a shared template.
# The provider takes its endpoint, account and key from the HARNESS_* variables.

terraform {
  required_version = ">= 1.3"

  required_providers {
    harness = {
      source  = "harness/harness-platform"
      version = "~> 0.46"
    }
  }
}

provider "harness" {
  default_tags = ["managed-by:terraform"]
}

resource "harness_organization" "this" {
  identifier  = "commerce"
  name        = "Commerce"
  description = "The teams that run the web shop."
}

resource "harness_project" "team" {
  for_each = var.teams

  org_id     = harness_organization.this.id
  identifier = each.key
  name       = each.value.name
}

locals {
  org_id = harness_organization.this.id

  environments = {
    staging    = { name = "Staging", type = "PreProduction" }
    production = { name = "Production", type = "Production" }
  }

  # Each environment of each team, by a key such as "checkout/staging".
  targets = {
    for pair in setproduct(keys(var.teams), keys(local.environments)) :
    join("/", pair) => { team = pair[0], environment = pair[1] }
  }
}
