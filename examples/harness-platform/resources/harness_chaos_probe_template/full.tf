resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_probe_template" "example" {
  org_id              = "default"
  project_id          = "shop"
  hub_identity        = harness_chaos_hub_v2.shop.identity
  identity            = "healthy"
  name                = "The cart is healthy"
  description         = "The cart takes an item."
  tags                = ["team:shop", "reviewed"]
  type                = "httpProbe"
  infrastructure_type = "KubernetesV2"

  http_probe {
    url     = "https://shop.example.com/cart"
    headers = { Accept = "application/json", X-Probe = "chaos" }

    method {
      post {
        criteria      = "contains"
        response_body = "added"
        body          = "{\"item\": 1}"
        content_type  = "application/json"
      }
    }

    auth {
      type     = "basic"
      username = "prober"
      password = "correct-horse-battery"
    }

    tls_config {
      insecure_skip_verify = true
      ca_cert              = "/etc/tls/authority.pem"
      client_cert          = "/etc/tls/probe.pem"
      client_key           = "private-part-of-the-probe"
    }
  }

  run_properties {
    initial_delay    = "5s"
    interval         = "10s"
    timeout          = "30s"
    polling_interval = "2s"
    attempt          = 3
    retry            = 2
    stop_on_failure  = true
    verbosity        = "debug"
  }

  variables {
    name        = "namespace"
    value       = "<+input>"
    description = "Where the shop runs."
    type        = "string"
    required    = true
  }

  variables {
    name  = "replicas"
    value = "3"
    type  = "number"
  }
}
