## A fault that runs your own container

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_fault_template" "example" {
  org_id          = "default"
  project_id      = "shop"
  hub_identity    = harness_chaos_hub_v2.shop.identity
  identity        = "fill-the-cache"
  name            = "Fill the cache"
  type            = "Custom"
  category        = ["Kubernetes"]
  infrastructures = ["KubernetesV2"]

  spec {
    chaos {
      fault_name = "byoc-injector"

      params {
        name  = "TOTAL_CHAOS_DURATION"
        value = "60"
      }

      kubernetes {
        image   = "redis:8"
        command = ["redis-benchmark"]
        args    = ["-h", "cache.shop", "-t", "set"]
      }
    }
  }
}
