data "harness_infra_provider_signing_key" "example" {
  id = harness_infra_provider_signing_key.example.id
}
