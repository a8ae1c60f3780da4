## Look up by name

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_environment" "staging" {
  app_id = data.harness_application.warehouse.id
  name   = "staging"
}

data "harness_infrastructure_definition" "example" {
  app_id = data.harness_application.warehouse.id
  env_id = data.harness_environment.staging.id
  name   = "cluster"
}
