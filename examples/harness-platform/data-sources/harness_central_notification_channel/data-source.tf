## Look up by identifier

data "harness_central_notification_channel" "example" {
  org        = "default"
  project    = "shop"
  identifier = "on_call"
}
