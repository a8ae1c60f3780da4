## On a schedule

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_service" "picker" {
  app_id = data.harness_application.warehouse.id
  name   = "picker"
}

data "harness_yaml_config" "release" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Pipelines/release.yaml"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "nightly release"
  pipeline_id = data.harness_yaml_config.release.id

  on_schedule {
    cron_expression      = "0 2 * * ?"
    on_new_artifact_only = true
  }

  artifact_selection {
    service_id  = data.harness_service.picker.id
    type        = "LAST_DEPLOYED_PIPELINE"
    pipeline_id = data.harness_yaml_config.release.id
  }

  manifest_selection {
    service_id  = data.harness_service.picker.id
    type        = "LAST_DEPLOYED"
    pipeline_id = data.harness_yaml_config.release.id
  }
}
