## A Lambda service

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_aws_lambda" "example" {
  app_id = data.harness_application.shop.id
  name   = "thumbnails"
}
