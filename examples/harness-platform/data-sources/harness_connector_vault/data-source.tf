## Look up by identifier

data "harness_connector_vault" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "vault"
}
