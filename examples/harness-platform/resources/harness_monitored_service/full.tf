resource "harness_monitored_service" "cluster" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"

  request {
    name            = "Cluster"
    type            = "Infrastructure"
    service_ref     = "kubernetes"
    environment_ref = "production"
  }
}

resource "harness_notification_rule" "unhealthy" {
  org_id     = "default"
  project_id = "shop"
  identifier = "unhealthy"

  request {
    name = "Unhealthy"
    type = "MonitoredService"

    conditions {
      type = "HealthScore"
      spec = jsonencode({ threshold = 40, period = "10m" })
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

resource "harness_monitored_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "search_production"

  request {
    name            = "Search in production"
    type            = "Application"
    service_ref     = "search"
    environment_ref = "production"
    description     = "The product search"
    tags            = ["team:search", "window:09:30"]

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

    change_sources {
      identifier = "cluster"
      name       = "Cluster events"
      type       = "K8sCluster"
      category   = "Infrastructure"
      spec       = jsonencode({ connectorRef = "account.cluster" })
    }

    dependencies {
      monitored_service_identifier = harness_monitored_service.cluster.identifier
      type                         = "KUBERNETES"
      dependency_metadata          = jsonencode({ namespace = "shop", workload = "search" })
    }

    notification_rule_refs {
      notification_rule_ref = harness_notification_rule.unhealthy.identifier
      enabled               = true
    }
  }
}
