## Require reviews and checks on release branches

resource "harness_repo" "storefront" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}

resource "harness_repo_rule_branch" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = harness_repo.storefront.identifier
  identifier      = "protect-releases"
  description     = "Releases need a review"
  state           = "active"

  pattern {
    include = ["release/**"]
    exclude = ["release/drafts/**"]
  }

  bypass {
    repo_owners = true
  }

  policies {
    block_branch_deletion          = true
    require_pull_request           = true
    require_minimum_approval_count = 2
    require_code_owners            = true
    require_latest_commit_approval = true
    require_no_change_request      = true
    require_resolve_all_comments   = true
    require_status_checks          = ["tests", "lint"]
    allow_merge_strategies         = ["squash", "rebase"]
    delete_branch_on_merge         = true
  }
}
