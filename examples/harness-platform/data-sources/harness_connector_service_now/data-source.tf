## Look up by identifier

data "harness_connector_service_now" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "service_now"
}
