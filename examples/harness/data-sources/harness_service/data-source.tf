data "harness_application" "shop" {
  name = "shop"
}

data "harness_service" "example" {
  app_id = data.harness_application.shop.id
  name   = "checkout"
}
