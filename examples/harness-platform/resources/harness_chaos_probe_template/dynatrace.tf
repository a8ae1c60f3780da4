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
    apm_type = "Dynatrace"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    dynatrace_inputs {
      connector_id    = "dynatrace"
      duration_in_min = 5

      metrics {
        entity_selector  = "type(SERVICE)"
        metrics_selector = "builtin:service.errors.total.rate"
      }
    }
  }
}
