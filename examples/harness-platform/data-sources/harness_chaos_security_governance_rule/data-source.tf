## A rule by its name

data "harness_chaos_security_governance_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Opening hours"
}
