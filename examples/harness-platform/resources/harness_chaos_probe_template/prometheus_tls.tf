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
    apm_type = "Prometheus"

    comparator {
      type     = "float"
      criteria = "<="
      value    = "0.01"
    }

    prometheus_inputs {
      connector_id = "prometheus"
      query        = "sum(rate(cart_errors_total[5m]))"

      tls_config {
        ca_cert_secret       = "authority"
        client_cert_secret   = "probe_certificate"
        client_key_secret    = "probe_key"
        insecure_skip_verify = true
      }
    }
  }
}
