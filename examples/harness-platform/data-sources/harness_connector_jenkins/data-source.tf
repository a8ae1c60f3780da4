## Look up by identifier

data "harness_connector_jenkins" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "jenkins"
}
