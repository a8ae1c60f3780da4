## Split replicas between spot and on-demand nodes

resource "harness_cluster_orchestrator" "staging" {
  name             = "staging"
  k8s_connector_id = "staging_cluster"
  cluster_endpoint = "https://staging.eks.example.com"
}

resource "harness_cluster_orchestrator_config" "example" {
  orchestrator_id = harness_cluster_orchestrator.staging.id

  distribution {
    ondemand_replica_percentage = 40
  }
}
