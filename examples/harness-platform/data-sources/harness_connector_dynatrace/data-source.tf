## Look up by identifier

data "harness_connector_dynatrace" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "dynatrace"
}
