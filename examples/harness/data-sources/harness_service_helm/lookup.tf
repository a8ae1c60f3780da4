data "harness_service_helm" "example" {
  app_id = harness_service_helm.example.app_id
  name   = harness_service_helm.example.name
}
