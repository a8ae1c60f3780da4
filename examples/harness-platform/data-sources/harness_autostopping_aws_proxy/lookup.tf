data "harness_autostopping_aws_proxy" "example" {
  identifier = harness_autostopping_aws_proxy.example.identifier
}
