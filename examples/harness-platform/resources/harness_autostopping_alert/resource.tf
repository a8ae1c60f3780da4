## Email when any rule fails to start its resources

resource "harness_autostopping_alert" "example" {
  name                    = "Failed starts"
  events                  = ["autostopping_warmup_failed"]
  applicable_to_all_rules = true

  recipients {
    email = ["ops@example.com"]
  }
}
