data "harness_service_kubernetes" "example" {
  app_id = harness_service_kubernetes.example.app_id
  name   = harness_service_kubernetes.example.name
}
