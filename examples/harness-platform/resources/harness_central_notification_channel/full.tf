resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "WEBHOOK"
  status                    = "DISABLED"

  # Only the recipients of the channel's type are used. The others are kept for a later switch.
  channel {
    webhook_urls        = ["https://hooks.example.com/harness"]
    execute_on_delegate = true
    delegate_selectors  = ["internal"]

    headers {
      key   = "Authorization"
      value = "<+secrets.getValue('account.api_token')>"
    }

    email_ids                   = ["ops@example.com", "releases@example.com"]
    slack_webhook_urls          = ["https://slack.example.com/services/on-call"]
    ms_team_keys                = ["https://teams.example.com/webhook/on-call"]
    pager_duty_integration_keys = ["<+secrets.getValue('account.password')>"]
    datadog_urls                = ["https://datadog.example.com/api/v1/events"]
    api_key                     = "<+secrets.getValue('account.private_key')>"

    user_groups {
      identifier = "_project_all_users"
    }
  }
}
