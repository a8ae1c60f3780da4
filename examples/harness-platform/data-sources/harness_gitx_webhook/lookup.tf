data "harness_gitx_webhook" "example" {
  org_id     = harness_gitx_webhook.example.org_id
  project_id = harness_gitx_webhook.example.project_id
  identifier = harness_gitx_webhook.example.identifier
  name       = harness_gitx_webhook.example.name
}
