resource "harness_central_notification_channel" "example" {
  org                       = "default"
  project                   = "shop"
  identifier                = "on_call"
  name                      = "On call"
  notification_channel_type = "WEBHOOK"
  status                    = "DISABLED"

  channel {
    webhook_urls        = ["https://hooks.example.com/harness"]
    execute_on_delegate = true
    delegate_selectors  = ["internal"]

    headers {
      key   = "Authorization"
      value = "<+secrets.getValue('account.api_token')>"
    }

    user_groups {
      identifier = "_project_all_users"
    }
  }
}
