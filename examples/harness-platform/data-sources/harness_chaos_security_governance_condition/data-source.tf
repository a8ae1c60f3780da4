## A condition by its name

data "harness_chaos_security_governance_condition" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Disruptive faults"
}
