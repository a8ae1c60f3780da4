resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "SLACK"

  channel {
    slack_webhook_urls = ["https://slack.example.com/services/on-call"]
  }
}
