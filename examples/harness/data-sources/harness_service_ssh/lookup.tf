data "harness_service_ssh" "example" {
  app_id = harness_service_ssh.example.app_id
  name   = harness_service_ssh.example.name
}
