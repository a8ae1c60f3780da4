## A Tanzu space

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_environment" "staging" {
  app_id = data.harness_application.warehouse.id
  name   = "staging"
}

resource "harness_infrastructure_definition" "example" {
  app_id = data.harness_application.warehouse.id
  env_id = data.harness_environment.staging.id
  name   = "tanzu"

  cloud_provider_type = "PCF"
  deployment_type     = "PCF"

  tanzu {
    cloud_provider_name = "warehouse-tanzu"
    organization        = "logistics"
    space               = "staging"
    routes              = ["picker.apps.example.com"]
    temporary_routes    = ["picker-idle.apps.example.com"]
  }
}
