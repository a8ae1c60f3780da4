data "harness_provisioner_terraform" "example" {
  app_id = harness_provisioner_terraform.example.app_id
  name   = harness_provisioner_terraform.example.name
}
