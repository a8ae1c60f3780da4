data "harness_autostopping_rule_vm" "example" {
  name = harness_autostopping_rule_vm.example.name
}
