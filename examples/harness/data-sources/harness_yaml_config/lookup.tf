data "harness_yaml_config" "example" {
  path = harness_yaml_config.example.path
}
