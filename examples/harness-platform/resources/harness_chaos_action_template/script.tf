## A script

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_action_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "settle"
  name         = "Settle"
  type         = "customScript"

  custom_script_action {
    command = "bash"
    args    = ["-c", "curl --fail $SHOP/warm-up"]

    env {
      name  = "SHOP"
      value = "https://shop.example.com"
    }
  }
}
