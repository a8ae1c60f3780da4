## The cluster that a delegate runs in

resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    delegate_selectors = ["in-cluster"]
  }
}
