data "harness_autostopping_schedule" "example" {
  identifier = harness_autostopping_schedule.example.identifier
}
