## Run a workflow once

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "smoke_test" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/smoke-test.yaml"
}

resource "harness_execution" "example" {
  app_id      = data.harness_application.warehouse.id
  workflow_id = data.harness_yaml_config.smoke_test.id
}
