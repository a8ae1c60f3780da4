data "harness_cloudprovider_gcp" "example" {
  name = harness_cloudprovider_gcp.example.name
}
