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
    apm_type = "Datadog"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    datadog_inputs {
      connector_id    = "datadog"
      query           = "avg:cart.errors{env:qa}"
      duration_in_min = 5

      synthetics_test {
        public_id = "abc-def-ghi"
        test_type = "api"
      }
    }
  }
}
