resource "harness_fme_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
  production = true

  change_permissions {
    allow_kills              = true
    are_approvals_required   = true
    are_approvers_restricted = true

    approvers {
      id   = "release_managers"
      name = "Release managers"
      type = "group"
    }

    approval_skippable_by {
      id   = "deployer"
      name = "Deployer"
      type = "api_key"
    }
  }
}
