data "harness_connector_terraform_cloud" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_terraform_cloud.example.id
}
