## Look up by identifier

data "harness_connector_rancher" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "rancher"
}
