## Look up by type

data "harness_infra_provider" "example" {
  type = "warehouse"
}
