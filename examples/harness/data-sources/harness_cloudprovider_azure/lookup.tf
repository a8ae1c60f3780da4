data "harness_cloudprovider_azure" "example" {
  name = harness_cloudprovider_azure.example.name
}
