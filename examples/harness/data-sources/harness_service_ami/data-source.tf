## Look up by name

data "harness_application" "shop" {
  name = "shop"
}

data "harness_service_ami" "example" {
  app_id = data.harness_application.shop.id
  name   = "storefront"
}
