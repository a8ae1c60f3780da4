## Look up by identifier

data "harness_central_notification_rule" "example" {
  org        = "default"
  project    = "shop"
  identifier = "health"
}
