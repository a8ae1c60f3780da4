## Look up by identifier

data "harness_connector_customhealthsource" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "metrics"
}
