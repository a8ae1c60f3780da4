data "harness_service_tanzu" "example" {
  app_id = harness_service_tanzu.example.app_id
  name   = harness_service_tanzu.example.name
}
