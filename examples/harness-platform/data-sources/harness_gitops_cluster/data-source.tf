data "harness_gitops_cluster" "example" {
  org_id     = harness_gitops_cluster.example.org_id
  project_id = harness_gitops_cluster.example.project_id
  agent_id   = harness_gitops_cluster.example.agent_id
  identifier = harness_gitops_cluster.example.identifier
}
