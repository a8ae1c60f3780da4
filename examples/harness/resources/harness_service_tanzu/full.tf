data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_tanzu" "example" {
  app_id      = data.harness_application.shop.id
  name        = "reviews"
  description = "What customers say of a product."

  variable {
    name  = "instances"
    value = "2"
    type  = "TEXT"
  }
}
