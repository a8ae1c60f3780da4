data "harness_chaos_security_governance_rule_v3" "example" {
  org_id     = "default"
  project_id = "shop"
  identity   = harness_chaos_security_governance_rule_v3.example.id
}
