## Look up by name

data "harness_cloudprovider_gcp" "example" {
  name = "gcp"
}
