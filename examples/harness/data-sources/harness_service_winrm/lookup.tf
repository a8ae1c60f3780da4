data "harness_service_winrm" "example" {
  app_id = harness_service_winrm.example.app_id
  name   = harness_service_winrm.example.name
}
