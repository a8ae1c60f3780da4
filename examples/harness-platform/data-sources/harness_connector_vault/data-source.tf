data "harness_connector_vault" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_vault.example.id
}
