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
    apm_type = "NewRelic"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    new_relic_inputs {
      connector_id = "new_relic"

      new_relic_metric {
        query        = "SELECT count(*) FROM TransactionError"
        query_metric = "count"
      }
    }
  }
}
