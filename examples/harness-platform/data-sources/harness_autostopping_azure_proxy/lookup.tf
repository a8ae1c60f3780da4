data "harness_autostopping_azure_proxy" "example" {
  identifier = harness_autostopping_azure_proxy.example.identifier
}
