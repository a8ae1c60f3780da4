## Members, and a Slack webhook that is kept out of the state

variable "slack_webhook_url" {
  description = "The incoming webhook of the team's channel."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_usergroup" "example" {
  org_id      = "default"
  identifier  = "operations"
  name        = "Operations"
  user_emails = ["ops@example.com", "oncall@example.com"]

  notification_configs {
    type                         = "SLACK"
    slack_webhook_url_wo         = var.slack_webhook_url
    slack_webhook_url_wo_version = 1 # Raise it to send a new value.
  }
}
