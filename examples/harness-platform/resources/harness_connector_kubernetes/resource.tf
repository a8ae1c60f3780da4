## The cluster that a delegate runs in

resource "harness_connector_kubernetes" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  inherit_from_delegate {
    delegate_selectors = ["in-cluster"]
  }
}
