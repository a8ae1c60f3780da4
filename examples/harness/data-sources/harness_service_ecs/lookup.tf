data "harness_service_ecs" "example" {
  app_id = harness_service_ecs.example.app_id
  name   = harness_service_ecs.example.name
}
