resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "DATADOG"

  channel {
    datadog_urls = ["https://datadog.example.com/api/v1/events"]
    api_key      = "<+secrets.getValue('account.private_key')>"
  }
}
