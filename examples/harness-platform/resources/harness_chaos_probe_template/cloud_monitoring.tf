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
    apm_type = "GCPCloudMonitoring"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    gcp_cloud_monitoring_inputs {
      project_id          = "shop-qa"
      query               = "sum(rate(cart_errors_total[5m]))"
      service_account_key = "key-of-the-monitoring-reader"
    }
  }
}
