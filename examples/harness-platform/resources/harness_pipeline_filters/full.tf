resource "harness_pipeline_filters" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "ours"
  name              = "My runs"
  type              = "PipelineExecution"
  filter_visibility = "OnlyCreator"

  filter_properties {
    filter_type   = "PipelineExecution"
    tags          = ["team:platform", "reviewed"]
    pipeline_name = "Release"
    pipeline_tags = [{ key = "tier", value = "1" }, { key = "audited" }]

    module_properties {
      cd {
        service_definition_types = "Kubernetes"
        service_identifiers      = ["cart", "search"]
        environment_identifiers  = ["production"]
        artifact_display_names   = ["cart:1.4.2"]
      }

      ci {
        ci_execution_info {
          event = "pullRequest"

          pull_request {
            source_branch = "next"
            target_branch = "main"
          }
        }
      }
    }
  }
}
