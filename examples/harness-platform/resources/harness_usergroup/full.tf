resource "harness_usergroup" "example" {
  org_id      = "default"
  identifier  = "operations"
  name        = "Operations team"
  description = "Keeps the shop running."
  tags        = ["team:operations"]
  user_emails = ["ops@example.com", "oncall@example.com"]

  notification_configs {
    type                    = "EMAIL"
    group_email             = "operations@example.com"
    send_email_to_all_users = false
  }

  notification_configs {
    type              = "SLACK"
    slack_webhook_url = "https://slack.example.com/services/operations"
  }

  notification_configs {
    type                        = "MSTEAMS"
    microsoft_teams_webhook_url = "https://teams.example.com/webhook/operations"
  }

  notification_configs {
    type           = "PAGERDUTY"
    pager_duty_key = "example-integration-key"
  }
}
