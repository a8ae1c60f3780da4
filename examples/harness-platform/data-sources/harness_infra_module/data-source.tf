## Look up by name

data "harness_infra_module" "example" {
  name   = "network"
  system = "aws"
}
