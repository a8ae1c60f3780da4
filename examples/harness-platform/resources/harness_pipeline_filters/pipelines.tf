resource "harness_pipeline_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Our pipelines"
  type       = "PipelineSetup"

  filter_properties {
    filter_type          = "PipelineSetup"
    name                 = "Release"
    description          = "storefront"
    pipeline_identifiers = ["release", "rollout"]

    module_properties {
      cd {
        deployment_types  = "Kubernetes"
        service_names     = ["Cart"]
        environment_names = ["Production"]
      }

      ci {
        repo_names = "storefront"
        tag        = "v1.4.2"
      }
    }
  }
}
