## A native Helm service

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_helm" "example" {
  app_id = data.harness_application.shop.id
  name   = "cache"
}
