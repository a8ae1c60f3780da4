data "harness_connector_bitbucket" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_bitbucket.example.id
}
