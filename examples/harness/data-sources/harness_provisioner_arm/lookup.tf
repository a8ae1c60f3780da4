data "harness_provisioner_arm" "example" {
  app_id = harness_provisioner_arm.example.app_id
  name   = harness_provisioner_arm.example.name
}
