## Find the rules of databases, by name

data "harness_autostopping_rules" "example" {
  kind = "database"
  name = "^Orders"
}
