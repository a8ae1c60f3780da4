data "harness_autostopping_rules" "example" {
  kind = "database"
  name = "^Orders"
}
