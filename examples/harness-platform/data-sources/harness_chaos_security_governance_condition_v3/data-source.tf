## By its name

data "harness_chaos_security_governance_condition_v3" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Node faults"
}
