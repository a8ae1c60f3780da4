data "harness_autostopping_alert" "example" {
  name = harness_autostopping_alert.example.name
}
