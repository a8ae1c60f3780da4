data "harness_pipeline_filters" "example" {
  org_id     = harness_pipeline_filters.example.org_id
  project_id = harness_pipeline_filters.example.project_id
  identifier = harness_pipeline_filters.example.identifier
  type       = harness_pipeline_filters.example.type
}
