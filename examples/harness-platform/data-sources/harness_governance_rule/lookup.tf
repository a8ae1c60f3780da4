data "harness_governance_rule" "example" {
  rule_id = harness_governance_rule.example.rule_id
}
