data "harness_connector_elasticsearch" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_elasticsearch.example.id
}
