## Amazon ECS on Fargate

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
  name   = "fargate"

  cloud_provider_type = "AWS"
  deployment_type     = "ECS"

  aws_ecs {
    cloud_provider_name = "warehouse-aws"
    region              = "eu-west-1"
    cluster_name        = "warehouse"
    launch_type         = "FARGATE"
    execution_role      = "arn:aws:iam::111122223333:role/ecs-tasks"

    vpc_id             = "vpc-0a1b2c3d"
    subnet_ids         = ["subnet-0a11", "subnet-0b22"]
    security_group_ids = ["sg-0c33"]
    assign_public_ip   = true
  }
}
