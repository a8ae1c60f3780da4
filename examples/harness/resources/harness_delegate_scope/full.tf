data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_service" "picker" {
  app_id = data.harness_application.warehouse.id
  name   = "picker"
}

data "harness_environment" "staging" {
  app_id = data.harness_application.warehouse.id
  name   = "staging"
}

data "harness_infrastructure_definition" "main" {
  app_id = data.harness_application.warehouse.id
  env_id = data.harness_environment.staging.id
  name   = "main"
}

resource "harness_delegate_scope" "example" {
  name                          = "warehouse staging"
  task_types                    = ["K8S", "HELM"]
  environment_types             = ["NON_PROD"]
  application_ids               = [data.harness_application.warehouse.id]
  service_ids                   = [data.harness_service.picker.id]
  environment_ids               = [data.harness_environment.staging.id]
  infrastructure_definition_ids = [data.harness_infrastructure_definition.main.id]
}
