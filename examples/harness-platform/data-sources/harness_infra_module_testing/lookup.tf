data "harness_infra_module_testing" "example" {
  module_id = harness_infra_module_testing.example.module_id
}
