data "harness_repo_rule_branch" "example" {
  org_id          = harness_repo_rule_branch.example.org_id
  project_id      = harness_repo_rule_branch.example.project_id
  repo_identifier = harness_repo_rule_branch.example.repo_identifier
  identifier      = harness_repo_rule_branch.example.identifier
}
