## By its identity

data "harness_chaos_experiment" "example" {
  org_id     = "default"
  project_id = "shop"
  identity   = "lose-a-pod-in-qa"
}
