## See what a cluster costs

resource "harness_connector_kubernetes" "cluster" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  inherit_from_delegate {
    delegate_selectors = ["production"]
  }
}

resource "harness_connector_kubernetes_cloud_cost" "example" {
  org_id           = "default"
  project_id       = "shop"
  identifier       = "cluster_cost"
  name             = "Cluster cost"
  connector_ref    = harness_connector_kubernetes.cluster.id
  features_enabled = ["VISIBILITY"]
}
