data "harness_service_ami" "example" {
  app_id = harness_service_ami.example.app_id
  name   = harness_service_ami.example.name
}
