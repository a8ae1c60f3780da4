## A service that CodeDeploy deploys

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_aws_codedeploy" "example" {
  app_id = data.harness_application.shop.id
  name   = "reports"
}
