data "harness_provisioner_cloudformation" "example" {
  app_id = harness_provisioner_cloudformation.example.app_id
  name   = harness_provisioner_cloudformation.example.name
}
