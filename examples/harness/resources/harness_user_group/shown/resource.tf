## Permissions, and a Slack webhook that is kept out of the state

variable "slack_webhook_url" {
  description = "The incoming webhook of the team's channel."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_user_group" "example" {
  name = "Payroll developers"

  notification_settings {
    slack_channel                = "payroll-deployments"
    slack_webhook_url_wo         = var.slack_webhook_url
    slack_webhook_url_wo_version = 1 # Raise it to send a new value.
  }

  permissions {
    app_permissions {
      deployment {
        actions = ["READ", "EXECUTE_WORKFLOW"]
        filters = ["NON_PRODUCTION_ENVIRONMENTS"]
      }
    }
  }
}
