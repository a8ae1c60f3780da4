data "harness_infra_module" "example" {
  name   = harness_infra_module.example.name
  system = "aws"
}
