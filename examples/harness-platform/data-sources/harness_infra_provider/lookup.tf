data "harness_infra_provider" "example" {
  id = harness_infra_provider.example.id
}
