## A service that deploys an AMI

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_ami" "example" {
  app_id = data.harness_application.shop.id
  name   = "storefront"
}
