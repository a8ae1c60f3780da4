data "harness_connector_rancher" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_rancher.example.id
}
