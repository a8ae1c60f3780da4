data "harness_repo_webhook" "example" {
  org_id          = harness_repo_webhook.example.org_id
  project_id      = harness_repo_webhook.example.project_id
  repo_identifier = harness_repo_webhook.example.repo_identifier
  identifier      = harness_repo_webhook.example.identifier
}
