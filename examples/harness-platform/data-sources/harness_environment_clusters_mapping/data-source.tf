## List an environment's clusters

data "harness_environment_clusters_mapping" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa_clusters"
  env_id     = "qa"
}
