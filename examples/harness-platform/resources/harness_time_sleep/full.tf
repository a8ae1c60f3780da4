resource "harness_time_sleep" "example" {
  create_duration  = "0.02s"
  destroy_duration = "10ms"

  # A new address waits again.
  triggers = {
    address = "203.0.113.7"
  }
}
