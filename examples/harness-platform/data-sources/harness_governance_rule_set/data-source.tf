## Look up by name

data "harness_governance_rule_set" "example" {
  name = "Storage"
}
