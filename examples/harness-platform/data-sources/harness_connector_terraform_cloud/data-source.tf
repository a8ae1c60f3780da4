## Look up by identifier

data "harness_connector_terraform_cloud" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "hcp_terraform"
}
