## Look up by identifier

data "harness_connector_tas" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "tanzu"
}
