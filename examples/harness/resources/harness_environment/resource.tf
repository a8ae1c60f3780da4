## A non-production environment

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_environment" "example" {
  app_id = data.harness_application.shop.id
  name   = "staging"
  type   = "NON_PROD"
}
