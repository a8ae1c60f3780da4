## A Tanzu service

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_tanzu" "example" {
  app_id = data.harness_application.shop.id
  name   = "reviews"
}
