## Read a file by its path

data "harness_yaml_config" "example" {
  path = "Setup/Applications/shop/Workflows/build.yaml"
}
