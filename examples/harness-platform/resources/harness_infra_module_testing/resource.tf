## Test a module with a pipeline

resource "harness_infra_module" "network" {
  name                 = "network"
  system               = "aws"
  repository           = "modules"
  repository_connector = "account.shop_repositories"
  repository_branch    = "main"
}

resource "harness_infra_module_testing" "example" {
  module_id           = harness_infra_module.network.id
  org                 = "default"
  project             = "shop"
  provider_connector  = "account.aws"
  provisioner_type    = "opentofu"
  provisioner_version = "1.9.0"
  pipelines           = ["unit_tests"]
}
