## A fault whose password is kept out of the state

variable "cache_password" {
  description = "The password of the shop's Redis."
  type        = string
  ephemeral   = true
  sensitive   = true
}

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
      fault_name = "redis-cache-limit"

      params {
        name  = "ADDRESS"
        value = "cache.shop:6379"
      }

      auth {
        redis {
          password_wo         = var.cache_password
          password_wo_version = 1 # Raise it to send a new password.
        }
      }
    }
  }
}
