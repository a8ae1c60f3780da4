## Look up by name

data "harness_cloudprovider_datacenter" "example" {
  name = "datacenter"
}
