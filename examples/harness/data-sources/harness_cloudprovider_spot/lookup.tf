data "harness_cloudprovider_spot" "example" {
  name = harness_cloudprovider_spot.example.name
}
