data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_ssh" "example" {
  app_id        = data.harness_application.shop.id
  name          = "inventory"
  description   = "Counts what is in stock."
  artifact_type = "JAR"

  variable {
    name  = "java_options"
    value = "-Xmx2g"
    type  = "TEXT"
  }
}
