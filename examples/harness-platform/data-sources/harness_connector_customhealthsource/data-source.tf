data "harness_connector_customhealthsource" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_customhealthsource.example.id
}
