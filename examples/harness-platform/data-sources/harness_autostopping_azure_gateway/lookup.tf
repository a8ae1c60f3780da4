data "harness_autostopping_azure_gateway" "example" {
  identifier = harness_autostopping_azure_gateway.example.identifier
}
