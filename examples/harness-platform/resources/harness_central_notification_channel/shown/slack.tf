## Slack, with the webhook in a Harness secret

resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "SLACK"

  channel {
    slack_webhook_urls = ["<+secrets.getValue('account.slack_webhook')>"]
  }
}
