data "harness_provider" "example" {
  identifier = harness_provider.example.identifier
}
