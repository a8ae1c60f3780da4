resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "PAGERDUTY"

  channel {
    pager_duty_integration_keys = ["<+secrets.getValue('account.password')>"]
  }
}
