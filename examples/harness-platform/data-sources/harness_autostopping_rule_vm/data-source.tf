## Look up by name

data "harness_autostopping_rule_vm" "example" {
  name = "Staging shop"
}
