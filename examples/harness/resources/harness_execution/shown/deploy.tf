## Deploy a build, and wait for the end

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

resource "harness_execution" "example" {
  app_id      = data.harness_application.warehouse.id
  workflow_id = data.harness_yaml_config.deploy.id

  variables = { replicas = "3" }

  service_input {
    name = "picker"

    artifact {
      source_name  = "image"
      build_number = "v42"
    }
  }

  wait_for_completion = true

  timeouts {
    create = "45m"
  }
}
