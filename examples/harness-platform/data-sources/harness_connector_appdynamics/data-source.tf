## Look up by identifier

data "harness_connector_appdynamics" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "appdynamics"
}
