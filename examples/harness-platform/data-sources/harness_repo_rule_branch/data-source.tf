## Look up by identifier

data "harness_repo_rule_branch" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = "storefront"
  identifier      = "protect-main"
}
