## Override the variables of services

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_kubernetes" "checkout" {
  app_id = data.harness_application.shop.id
  name   = "checkout"
}

resource "harness_environment" "example" {
  app_id = data.harness_application.shop.id
  name   = "staging"
  type   = "PROD"

  # For every service.
  variable_override {
    name  = "log_level"
    value = "debug"
    type  = "TEXT"
  }

  variable_override {
    service_name = harness_service_kubernetes.checkout.name
    name         = "database_password"
    value        = "shop_database_password"
    type         = "ENCRYPTED_TEXT"
  }
}
