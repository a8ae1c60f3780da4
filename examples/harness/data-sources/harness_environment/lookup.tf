data "harness_environment" "example" {
  app_id = harness_environment.example.app_id
  name   = harness_environment.example.name
}
