## Look up by name

data "harness_autostopping_rule_rds" "example" {
  name = "Orders database"
}
