## Look up by name

data "harness_autostopping_alert" "example" {
  name = "Failed starts"
}
