resource "harness_pipeline_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Builds of a release"
  type       = "PipelineExecution"

  filter_properties {
    filter_type = "PipelineExecution"

    module_properties {
      ci {
        build_type = "branch"
        branch     = "release"
      }
    }
  }
}
