## Run a workflow with a variable that is kept out of the plan

variable "api_token" {
  description = "A token that the workflow needs for this run alone."
  type        = string
  ephemeral   = true
  sensitive   = true
}

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_yaml_config" "deploy" {
  app_id = data.harness_application.warehouse.id
  path   = "Setup/Applications/warehouse/Workflows/deploy.yaml"
}

# terraform apply -invoke=action.harness_execution.example
action "harness_execution" "example" {
  config {
    app_id       = data.harness_application.warehouse.id
    workflow_id  = data.harness_yaml_config.deploy.id
    variables_wo = { replicas = "3", api_token = var.api_token }

    service_input {
      name = "picker"

      artifact {
        source_name  = "image"
        build_number = "v42"
      }
    }
  }
}
