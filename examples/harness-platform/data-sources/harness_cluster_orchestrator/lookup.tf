data "harness_cluster_orchestrator" "example" {
  id = harness_cluster_orchestrator.example.id
}
