## Email

resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "EMAIL"

  channel {
    email_ids = ["ops@example.com"]
  }
}
