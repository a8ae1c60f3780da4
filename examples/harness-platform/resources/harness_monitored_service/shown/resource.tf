## Watch the latency of a service, and its incidents

resource "harness_monitored_service" "example" {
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

    change_sources {
      identifier = "incidents"
      name       = "Incidents"
      type       = "PagerDuty"
      category   = "Alert"
      enabled    = true
      spec       = jsonencode({ connectorRef = "account.pagerduty", pagerDutyServiceId = "PSEARCH" })
    }
  }
}
