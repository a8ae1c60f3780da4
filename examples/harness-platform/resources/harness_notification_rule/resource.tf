## Email when an error budget runs low

resource "harness_notification_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "low_budget"

  request {
    name = "Low error budget"
    type = "ServiceLevelObjective"

    conditions {
      type = "ErrorBudgetRemainingPercentage"
      spec = jsonencode({ threshold = 25 })
    }

    notification_method {
      type = "Email"
      spec = jsonencode({ recipients = ["ops@example.com"] })
    }
  }
}
