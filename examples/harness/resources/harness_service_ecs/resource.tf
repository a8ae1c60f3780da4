## An ECS service

data "harness_application" "shop" {
  name = "shop"
}

resource "harness_service_ecs" "example" {
  app_id = data.harness_application.shop.id
  name   = "search"
}
