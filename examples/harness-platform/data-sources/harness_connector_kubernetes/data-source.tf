## Look up by identifier

data "harness_connector_kubernetes" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
}
