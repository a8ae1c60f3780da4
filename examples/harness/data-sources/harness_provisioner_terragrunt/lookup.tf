data "harness_provisioner_terragrunt" "example" {
  app_id = harness_provisioner_terragrunt.example.app_id
  name   = harness_provisioner_terragrunt.example.name
}
