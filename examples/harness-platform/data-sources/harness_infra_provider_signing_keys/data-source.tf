## List the registry's signing keys

data "harness_infra_provider_signing_keys" "example" {}

output "key_ids" {
  value = data.harness_infra_provider_signing_keys.example.signing_keys[*].key_id
}
