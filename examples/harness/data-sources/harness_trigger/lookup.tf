data "harness_trigger" "example" {
  app_id = harness_trigger.example.app_id
  name   = harness_trigger.example.name
}
