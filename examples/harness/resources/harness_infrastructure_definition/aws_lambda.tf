## AWS Lambda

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
  name   = "functions"

  cloud_provider_type = "AWS"
  deployment_type     = "AWS_LAMBDA"

  aws_lambda {
    cloud_provider_name = "warehouse-aws"
    region              = "eu-west-1"
    iam_role            = "arn:aws:iam::111122223333:role/stock-alerts"

    vpc_id             = "vpc-0a1b2c3d"
    subnet_ids         = ["subnet-0a11", "subnet-0b22"]
    security_group_ids = ["sg-0c33"]
  }
}
