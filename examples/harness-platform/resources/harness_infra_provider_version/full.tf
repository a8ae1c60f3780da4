resource "harness_infra_provider" "warehouse" {
  type = "warehouse"
}

resource "harness_infra_provider_version" "example" {
  provider_id = harness_infra_provider.warehouse.id
  version     = "1.2.0"
  gpg_key_id  = "34365D9472D7468F"
  protocols   = ["5.0", "6.0"]
}
