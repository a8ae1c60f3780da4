## Azure Web Apps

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
  name   = "web-apps"

  cloud_provider_type = "AZURE"
  deployment_type     = "AZURE_WEBAPP"

  azure_webapp {
    cloud_provider_name = "warehouse-azure"
    subscription_id     = "7d1c3f52-subscription"
    resource_group      = "logistics"
  }
}
