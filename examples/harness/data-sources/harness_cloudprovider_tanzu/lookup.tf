data "harness_cloudprovider_tanzu" "example" {
  name = harness_cloudprovider_tanzu.example.name
}
