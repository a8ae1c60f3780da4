## Look up by name

data "harness_governance_rule_enforcement" "example" {
  name = "Nightly clean-up"
}
