data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_ami" "example" {
  app_id      = data.harness_application.shop.id
  name        = "storefront"
  description = "The storefront, baked into an image."

  variable {
    name  = "instance_type"
    value = "m5.large"
    type  = "TEXT"
  }
}
