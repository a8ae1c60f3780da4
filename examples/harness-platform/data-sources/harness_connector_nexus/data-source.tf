## Look up by identifier

data "harness_connector_nexus" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "nexus"
}
