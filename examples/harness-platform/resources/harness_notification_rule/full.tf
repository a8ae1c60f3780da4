resource "harness_notification_rule" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "low_budget"

  request {
    name = "Low or burning error budget"
    type = "ServiceLevelObjective"

    conditions {
      type = "ErrorBudgetRemainingPercentage"
      spec = jsonencode({ threshold = 25 })
    }

    conditions {
      type = "ErrorBudgetBurnRate"
      spec = jsonencode({ threshold = 2.5, lookBackDuration = "60m" })
    }

    notification_method {
      type = "Slack"
      spec = jsonencode({ webhookUrl = "https://hooks.example.com/services/shop-alerts" })
    }
  }
}
