data "harness_infrastructure_definition" "example" {
  app_id = harness_infrastructure_definition.example.app_id
  env_id = harness_infrastructure_definition.example.env_id
  name   = harness_infrastructure_definition.example.name
}
