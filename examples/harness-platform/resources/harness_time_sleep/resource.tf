resource "harness_time_sleep" "example" {
  create_duration = "10ms"
}
