## Look up by name

data "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"
}
