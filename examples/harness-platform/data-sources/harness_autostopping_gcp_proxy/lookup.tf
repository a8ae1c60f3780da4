data "harness_autostopping_gcp_proxy" "example" {
  identifier = harness_autostopping_gcp_proxy.example.identifier
}
