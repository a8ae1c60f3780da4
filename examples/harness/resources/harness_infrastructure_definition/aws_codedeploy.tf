## AWS CodeDeploy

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
  name   = "codedeploy"

  cloud_provider_type = "AWS"
  deployment_type     = "AWS_CODEDEPLOY"

  aws_codedeploy {
    cloud_provider_name = "warehouse-aws"
    region              = "eu-west-1"
    application_name    = "conveyor"
    deployment_group    = "conveyor-staging"
    deployment_config   = "CodeDeployDefault.OneAtATime"
  }
}
