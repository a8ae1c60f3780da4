data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_aws_lambda" "example" {
  app_id      = data.harness_application.shop.id
  name        = "thumbnails"
  description = "Resizes product photos."

  variable {
    name  = "memory_size"
    value = "512"
    type  = "TEXT"
  }
}
