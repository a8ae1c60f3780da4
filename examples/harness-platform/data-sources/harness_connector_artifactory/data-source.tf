## Look up by identifier

data "harness_connector_artifactory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "artifactory"
}
