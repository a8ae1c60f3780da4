## Look up by name

data "harness_application" "shop" {
  name = "shop"
}

data "harness_service_ssh" "example" {
  app_id = data.harness_application.shop.id
  name   = "inventory"
}
