## Look up by identifier

data "harness_connector_gcp_kms" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gcp_kms"
}
