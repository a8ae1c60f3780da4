## Look up by identifier

data "harness_connector_kubernetes_cloud_cost" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster_cost"
}
