resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_probe_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "healthy"
  name         = "Healthy"
  type         = "apmProbe"

  apm_probe {
    apm_type = "AppDynamics"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    app_dynamics_inputs {
      connector_id = "app_dynamics"

      appd_metrics {
        application_name  = "shop"
        metrics_full_path = "Overall Application Performance|Errors per Minute"
        duration_in_min   = 5
      }
    }
  }
}
