data "harness_service_aws_codedeploy" "example" {
  app_id = harness_service_aws_codedeploy.example.app_id
  name   = harness_service_aws_codedeploy.example.name
}
