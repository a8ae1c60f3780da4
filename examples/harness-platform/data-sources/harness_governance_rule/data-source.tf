## Look up by name

data "harness_governance_rule" "example" {
  name = "Unattached volumes"
}
