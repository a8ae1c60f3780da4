## An HTTP request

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
  type         = "httpProbe"

  http_probe {
    url = "https://shop.example.com/health"

    method {
      get {
        criteria      = "=="
        response_code = "200"
      }
    }
  }
}
