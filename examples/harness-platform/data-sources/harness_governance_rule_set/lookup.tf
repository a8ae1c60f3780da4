data "harness_governance_rule_set" "example" {
  rule_set_id = harness_governance_rule_set.example.rule_set_id
}
