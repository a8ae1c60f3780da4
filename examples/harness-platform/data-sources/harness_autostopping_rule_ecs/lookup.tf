data "harness_autostopping_rule_ecs" "example" {
  identifier = harness_autostopping_rule_ecs.example.identifier
}
