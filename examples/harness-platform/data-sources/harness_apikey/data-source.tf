data "harness_apikey" "example" {
  org_id      = "default"
  project_id  = "shop"
  apikey_type = harness_apikey.example.apikey_type
  parent_id   = harness_apikey.example.parent_id
  identifier  = harness_apikey.example.identifier
}
