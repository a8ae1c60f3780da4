data "harness_service_aws_lambda" "example" {
  app_id = harness_service_aws_lambda.example.app_id
  name   = harness_service_aws_lambda.example.name
}
