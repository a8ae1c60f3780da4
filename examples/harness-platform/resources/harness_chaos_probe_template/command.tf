## A command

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
  type         = "cmdProbe"

  cmd_probe {
    command = "redis-cli -h $CACHE ping"
    source  = yamlencode({ image = "redis:8" })

    env {
      name  = "CACHE"
      value = "cache.shop"
    }

    comparator {
      type     = "string"
      criteria = "contains"
      value    = "PONG"
    }
  }
}
