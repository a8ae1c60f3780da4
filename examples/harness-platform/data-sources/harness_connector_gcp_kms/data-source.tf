data "harness_connector_gcp_kms" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_gcp_kms.example.id
}
