data "harness_token" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = harness_token.example.apikey_type
  parent_id   = harness_token.example.parent_id
  apikey_id   = harness_token.example.apikey_id
  identifier  = harness_token.example.identifier
}
