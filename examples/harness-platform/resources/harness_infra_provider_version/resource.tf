## Add a version to a provider

resource "harness_infra_provider" "warehouse" {
  type = "warehouse"
}

resource "harness_infra_provider_version" "example" {
  provider_id = harness_infra_provider.warehouse.id
  version     = "1.2.0"
  gpg_key_id  = "51852D87348FFC4C"
  protocols   = ["6.0"]
}
