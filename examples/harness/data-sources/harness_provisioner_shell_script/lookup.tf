data "harness_provisioner_shell_script" "example" {
  app_id = harness_provisioner_shell_script.example.app_id
  name   = harness_provisioner_shell_script.example.name
}
