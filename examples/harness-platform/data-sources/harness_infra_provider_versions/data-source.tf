## List a provider's published versions

data "harness_infra_provider_versions" "example" {
  account = data.harness_current_account.this.id
  type    = "warehouse"
}

data "harness_current_account" "this" {}

output "versions" {
  value = data.harness_infra_provider_versions.example.versions
}
