data "harness_cloudprovider_datacenter" "example" {
  name = harness_cloudprovider_datacenter.example.name
}
