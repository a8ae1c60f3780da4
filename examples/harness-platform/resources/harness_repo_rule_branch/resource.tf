## Require pull requests on the default branch

resource "harness_repo" "storefront" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}

resource "harness_repo_rule_branch" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = harness_repo.storefront.identifier
  identifier      = "protect-main"
  state           = "active"

  pattern {
    default_branch = true
  }

  bypass {
    repo_owners = true
  }

  policies {
    require_pull_request = true
  }
}
