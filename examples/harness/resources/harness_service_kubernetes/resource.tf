## A Kubernetes service

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_kubernetes" "example" {
  app_id = data.harness_application.shop.id
  name   = "checkout"
}
