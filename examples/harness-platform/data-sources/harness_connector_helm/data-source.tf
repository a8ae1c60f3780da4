data "harness_connector_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = harness_connector_helm.example.id
}
