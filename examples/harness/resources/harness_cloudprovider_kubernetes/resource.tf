resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    delegate_selectors = ["in-cluster"]
  }
}
