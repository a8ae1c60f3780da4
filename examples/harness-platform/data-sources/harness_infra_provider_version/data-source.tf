## Look up a version of a provider

data "harness_infra_provider" "warehouse" {
  type = "warehouse"
}

data "harness_infra_provider_version" "example" {
  provider_id = data.harness_infra_provider.warehouse.id
  version     = "1.2.0"
}
