## Look up by name

data "harness_application" "shop" {
  name = "shop"
}

data "harness_service_winrm" "example" {
  app_id = data.harness_application.shop.id
  name   = "back-office"
}
