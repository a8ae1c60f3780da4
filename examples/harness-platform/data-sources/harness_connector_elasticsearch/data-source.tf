## Look up by identifier

data "harness_connector_elasticsearch" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "elasticsearch"
}
