## Look up by name

data "harness_autostopping_rule_scale_group" "example" {
  name = "Staging shop"
}
