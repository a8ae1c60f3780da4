## Look up by GPG key id

data "harness_infra_provider_signing_key" "example" {
  key_id = "51852D87348FFC4C"
}
