data "harness_token" "example" {
  org_id      = harness_token.example.org_id
  project_id  = harness_token.example.project_id
  apikey_type = harness_token.example.apikey_type
  parent_id   = harness_token.example.parent_id
  apikey_id   = harness_token.example.apikey_id
  identifier  = harness_token.example.identifier
}
