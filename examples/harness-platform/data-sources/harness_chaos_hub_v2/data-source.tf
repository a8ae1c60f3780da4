## By its identity

data "harness_chaos_hub_v2" "example" {
  org_id     = "default"
  project_id = "shop"
  identity   = "resilience"
}
