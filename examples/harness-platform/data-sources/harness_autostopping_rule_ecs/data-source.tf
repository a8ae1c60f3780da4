## Look up by name

data "harness_autostopping_rule_ecs" "example" {
  name = "Staging shop"
}
