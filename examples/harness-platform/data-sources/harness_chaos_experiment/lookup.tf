data "harness_chaos_experiment" "example" {
  org_id     = "default"
  project_id = "shop"
  identity   = harness_chaos_experiment.example.identity
}
