## Save a filter for the runs that deploy to production

resource "harness_pipeline_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "production_deployments"
  name       = "Production deployments"
  type       = "PipelineExecution"

  filter_properties {
    filter_type = "PipelineExecution"

    module_properties {
      cd {
        service_definition_types = "Kubernetes"
        service_identifiers      = ["cart", "search"]
        environment_identifiers  = ["production"]
      }
    }
  }
}
