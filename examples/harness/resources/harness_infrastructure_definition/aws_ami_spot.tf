## A Spot Elastigroup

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
  name   = "spot-images"

  cloud_provider_type = "AWS"
  deployment_type     = "AMI"

  aws_ami {
    cloud_provider_name          = "warehouse-aws"
    region                       = "eu-west-1"
    ami_deployment_type          = "SPOTINST"
    spotinst_cloud_provider_name = "warehouse-spot"
    spotinst_config_json         = jsonencode({ group = { capacity = { target = 2 } } })
    use_traffic_shift            = true
  }
}
