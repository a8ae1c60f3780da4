## Read how a module is tested

data "harness_infra_module" "network" {
  name   = "network"
  system = "aws"
}

data "harness_infra_module_testing" "example" {
  module_id = data.harness_infra_module.network.id
}
