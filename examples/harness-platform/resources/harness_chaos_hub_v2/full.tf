resource "harness_chaos_hub_v2" "example" {
  org_id      = "default"
  project_id  = "shop"
  identity    = "resilience"
  name        = "Resilience of the shop"
  description = "What the shop must survive."
  tags        = ["team:shop", "reviewed"]
}
