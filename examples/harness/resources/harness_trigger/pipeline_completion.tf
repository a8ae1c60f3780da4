## When another pipeline ends

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_service" "picker" {
  app_id = data.harness_application.warehouse.id
  name   = "picker"
}

data "harness_yaml_config" "checks" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Pipelines/checks.yaml"
}

data "harness_yaml_config" "release" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Pipelines/release.yaml"
}

resource "harness_trigger" "example" {
  app_id                       = data.harness_application.warehouse.id
  name                         = "release after checks"
  pipeline_id                  = data.harness_yaml_config.release.id
  continue_with_default_values = true

  on_pipeline_completion {
    pipeline_id = data.harness_yaml_config.checks.id
  }

  artifact_selection {
    service_id = data.harness_service.picker.id
    type       = "FROM_TRIGGERING_PIPELINE"
  }

  manifest_selection {
    service_id = data.harness_service.picker.id
    type       = "PIPELINE_SOURCE"
  }
}
