resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_experiment_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "lose-a-pod"
  name         = "Lose a pod of the cart"
  description  = "The cart must stay up."
  tags         = ["team:reliability", "weekly"]

  spec {
    infra_type     = "Kubernetes"
    infra_id       = "qa/cluster"
    cleanup_policy = "delete"

    status_check_timeouts {
      delay   = 2
      timeout = 180
    }

    faults {
      identity      = "pod-delete"
      name          = "delete-a-pod"
      revision      = "v1"
      infra_id      = "qa/edge"
      is_enterprise = true
      auth_enabled  = true

      conditions_v2 {
        operator = "AND"
        values   = ["true", "<+input>"]
      }

      values {
        name  = "TARGET_WORKLOAD_NAMES"
        value = "cart"
      }
    }

    probes {
      identity               = "http-health"
      name                   = "cart-answers"
      revision               = 1
      duration               = "30s"
      weightage              = 10
      enable_data_collection = true
    }

    actions {
      identity               = "delay"
      name                   = "settle"
      revision               = 1
      continue_on_completion = true
    }

    vertices {
      name = "begin"

      start {
        faults {
          name = "delete-a-pod"
        }

        probes {
          name = "cart-answers"
        }

        actions {
          name = "settle"
        }
      }
    }

    vertices {
      name = "finish"

      end {
        faults {
          name = "delete-a-pod"
        }
      }
    }
  }
}
