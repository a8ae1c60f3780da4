## Orchestrate an EKS cluster

resource "harness_cluster_orchestrator" "example" {
  name             = "staging"
  k8s_connector_id = "staging_cluster"
  cluster_endpoint = "https://staging.eks.example.com"
}
