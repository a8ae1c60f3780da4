data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_helm" "example" {
  app_id       = data.harness_application.shop.id
  name         = "cache"
  description  = "Redis, from its chart."
  helm_version = "V3"

  variable {
    name  = "max_memory"
    value = "2gb"
    type  = "TEXT"
  }
}
