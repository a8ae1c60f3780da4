## An AWS Auto Scaling group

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
  name   = "images"

  cloud_provider_type = "AWS"
  deployment_type     = "AMI"

  aws_ami {
    cloud_provider_name     = "warehouse-aws"
    region                  = "eu-west-1"
    ami_deployment_type     = "AWS_ASG"
    autoscaling_group_name  = "picker-base"
    asg_identifies_workload = true

    classic_loadbalancers       = ["picker-live"]
    target_group_arns           = ["arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/live/1"]
    stage_classic_loadbalancers = ["picker-idle"]
    stage_target_group_arns     = ["arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/idle/2"]
  }
}
