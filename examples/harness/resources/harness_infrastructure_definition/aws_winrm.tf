## EC2 instances, over WinRM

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
  name   = "windows-fleet"

  cloud_provider_type = "AWS"
  deployment_type     = "WINRM"

  aws_winrm {
    cloud_provider_name        = "warehouse-aws"
    region                     = "eu-west-1"
    host_connection_attrs_name = "warehouse-winrm"
    host_connection_type       = "PRIVATE_DNS"
    autoscaling_group_name     = "label-printers"
    desired_capacity           = 3
  }
}
