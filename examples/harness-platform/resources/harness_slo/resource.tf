## A latency objective over a rolling 30 days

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

resource "harness_slo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "fast_search"

  request {
    name              = "Fast search"
    user_journey_refs = ["find_a_product"]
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
      type                  = "Rolling"
      slo_target_percentage = 99
      spec                  = jsonencode({ periodLength = "30d" })
    }
  }
}
