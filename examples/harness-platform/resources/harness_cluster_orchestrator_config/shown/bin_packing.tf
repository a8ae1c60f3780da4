## Pack nodes, and replace them only at weekends

resource "harness_cluster_orchestrator" "staging" {
  name             = "staging"
  k8s_connector_id = "staging_cluster"
  cluster_endpoint = "https://staging.eks.example.com"
}

resource "harness_cluster_orchestrator_config" "example" {
  orchestrator_id = harness_cluster_orchestrator.staging.id

  distribution {
    base_ondemand_capacity      = 2
    ondemand_replica_percentage = 25
    selector                    = "ALL"
    strategy                    = "CostOptimized"
  }

  binpacking {
    pod_eviction {
      threshold {
        cpu    = 55
        memory = 70
      }
    }

    disruption {
      criteria = "WhenEmpty"
      delay    = "15m"
    }
  }

  replacement_schedule {
    window_type = "Custom"

    applies_to {
      harness_pod_eviction = true
      consolidation        = true
      reverse_fallback     = false
    }

    window_details {
      days       = ["SUN", "SAT"]
      time_zone  = "Europe/London"
      all_day    = false
      start_time = "01:30"
      end_time   = "05:00"
    }
  }
}
