resource "harness_pipeline_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Our runs"
  type       = "PipelineExecution"

  filter_properties {
    filter_type = "PipelineExecution"
  }
}
