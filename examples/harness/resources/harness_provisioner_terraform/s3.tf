## A module in S3

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_terraform" "example" {
  app_id = data.harness_application.shop.id
  name   = "network"

  s3 {
    cloud_provider_name = "warehouse-aws"
    uri                 = "s3://example-modules/network"
  }
}
