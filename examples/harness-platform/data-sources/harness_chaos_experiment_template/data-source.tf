## By its hub and identity

data "harness_chaos_experiment_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = "shop"
  identity     = "lose-a-pod"
}
