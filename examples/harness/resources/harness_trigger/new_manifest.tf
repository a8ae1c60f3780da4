## On a new Helm chart

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_service" "picker" {
  app_id = data.harness_application.warehouse.id
  name   = "picker"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

data "harness_yaml_config" "chart" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Services/picker/App Manifests/chart.yaml"
}

resource "harness_trigger" "example" {
  app_id      = data.harness_application.warehouse.id
  name        = "deploy new charts"
  workflow_id = data.harness_yaml_config.deploy.id

  on_new_manifest {
    app_manifest_id = data.harness_yaml_config.chart.id
    version_regex   = "^2\\."
  }

  artifact_selection {
    service_id  = data.harness_service.picker.id
    type        = "LAST_DEPLOYED_WORKFLOW"
    workflow_id = data.harness_yaml_config.deploy.id
  }

  manifest_selection {
    service_id = data.harness_service.picker.id
    type       = "FROM_APP_MANIFEST"
  }
}
