## With variables and a secret

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_kubernetes" "example" {
  app_id       = data.harness_application.shop.id
  name         = "checkout"
  description  = "From the basket to the receipt."
  helm_version = "V3"

  variable {
    name  = "port"
    value = "8080"
    type  = "TEXT"
  }

  variable {
    name  = "database_password"
    value = "shop_database_password"
    type  = "ENCRYPTED_TEXT"
  }
}
