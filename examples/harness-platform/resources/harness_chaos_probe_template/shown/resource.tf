## A request whose token is kept out of the state

variable "shop_token" {
  description = "A token that may read the shop's orders."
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

resource "harness_chaos_probe_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "healthy"
  name         = "Healthy"
  type         = "httpProbe"

  http_probe {
    url = "https://shop.example.com/orders"

    method {
      get {
        criteria      = "contains"
        response_body = "orders"
      }
    }

    auth {
      type             = "bearer"
      token_wo         = var.shop_token
      token_wo_version = 1 # Raise it to send a new token.
    }
  }
}
