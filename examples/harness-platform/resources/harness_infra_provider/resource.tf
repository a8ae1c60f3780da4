## Register a provider

resource "harness_infra_provider" "example" {
  type        = "warehouse"
  description = "Manages stock locations."
}
