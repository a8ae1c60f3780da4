## Look up by identifier

data "harness_connector_azure_key_vault" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "key_vault"
}
