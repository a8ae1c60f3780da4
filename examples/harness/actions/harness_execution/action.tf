## Deploy when the build changes

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

# Also runs by itself: terraform apply -invoke=action.harness_execution.example
action "harness_execution" "example" {
  config {
    app_id      = data.harness_application.warehouse.id
    workflow_id = data.harness_yaml_config.deploy.id
    variables   = { replicas = "3" }
    timeout     = "45m"

    service_input {
      name = "picker"

      artifact {
        source_name  = "image"
        build_number = terraform_data.build.input
      }
    }
  }
}

resource "terraform_data" "build" {
  input = "v42"

  lifecycle {
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.harness_execution.example]
    }
  }
}
