## Run a pipeline from a branch

resource "harness_pipeline_execution" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "rollout"
  branch      = "main"
}
