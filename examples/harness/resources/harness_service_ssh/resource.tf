## A JAR that is deployed over SSH

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_ssh" "example" {
  app_id        = data.harness_application.shop.id
  name          = "inventory"
  artifact_type = "JAR"
}
