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
  description     = "Releases need a review"
  state           = "monitor"

  pattern {
    default_branch = false
    include        = ["release/**"]
    exclude        = ["release/drafts/**"]
  }

  bypass {
    repo_owners = true
    user_ids    = ["42", "17"]
  }

  policies {
    block_branch_creation          = true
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
