## With a delegate's instance role, for chosen environments

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_environment" "live" {
  app_id = data.harness_application.shop.id
  name   = "live"
  type   = "PROD"
}

resource "harness_cloudprovider_aws" "example" {
  name                    = "aws"
  use_ec2_iam_credentials = true
  delegate_selector       = "ec2"

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }

  usage_scope {
    application_id = data.harness_application.shop.id
    environment_id = harness_environment.live.id
  }
}
