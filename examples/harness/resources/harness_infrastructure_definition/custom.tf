## A custom deployment template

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
  name   = "robots"

  cloud_provider_type     = "CUSTOM"
  deployment_type         = "CUSTOM"
  deployment_template_uri = "Example/Robot fleet"

  custom {
    deployment_type_template_version = "1"

    variable {
      name  = "fleet"
      value = "aisle-robots"
    }
  }
}
