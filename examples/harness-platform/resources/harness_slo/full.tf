resource "harness_monitored_service" "search" {
  org_id     = "default"
  project_id = "shop"
  identifier = "search_production"

  request {
    name            = "Search in production"
    type            = "Application"
    service_ref     = "search"
    environment_ref = "production"

    health_sources {
      identifier = "latency"
      name       = "Latency"
      type       = "SumologicMetrics"
      version    = "v2"
      spec = jsonencode({
        connectorRef = "account.sumologic"
        queryDefinitions = [{
          identifier = "p95"
          name       = "95th percentile"
          groupName  = "Latency"
          query      = "metric=search_latency_p95"
          sliEnabled = true
        }]
      })
    }
  }
}

resource "harness_notification_rule" "low_budget" {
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

  # Harness refuses to delete a rule that is in use. This deletes it after its references go.
  lifecycle {
    create_before_destroy = true
  }
}

resource "harness_slo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "fast_search"

  request {
    name              = "Search within 300 ms"
    description       = "Results appear as the customer types"
    tags              = ["team:search"]
    user_journey_refs = ["find_a_product", "browse"]
    type              = "Simple"

    spec = jsonencode({
      monitoredServiceRef = harness_monitored_service.search.identifier
      healthSourceRef     = "latency"
      serviceLevelIndicators = [{
        type = "Window"
        spec = {
          type               = "Threshold"
          sliMissingDataType = "Good"
          spec               = { metric1 = "p95", thresholdType = "<", thresholdValue = 300 }
        }
      }]
    })

    slo_target {
      type                  = "Calender"
      slo_target_percentage = 99.5
      spec                  = jsonencode({ type = "Monthly", spec = { dayOfMonth = 1 } })
    }

    notification_rule_refs {
      notification_rule_ref = harness_notification_rule.low_budget.identifier
      enabled               = true
    }
  }
}
