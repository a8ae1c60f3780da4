## Look up by identifier

data "harness_connector_prometheus" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "prometheus"
}
