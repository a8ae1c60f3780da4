## Look up by name

data "harness_cloudprovider_spot" "example" {
  name = "spot"
}
