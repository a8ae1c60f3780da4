## List the registry's providers

data "harness_infra_providers" "example" {}

output "providers" {
  value = data.harness_infra_providers.example.providers[*].type
}
