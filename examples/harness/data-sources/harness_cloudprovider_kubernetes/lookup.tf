data "harness_cloudprovider_kubernetes" "example" {
  name = harness_cloudprovider_kubernetes.example.name
}
