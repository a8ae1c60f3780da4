data "harness_infra_provider_version" "example" {
  provider_id = harness_infra_provider_version.example.provider_id
  version     = "1.2.0"
}
