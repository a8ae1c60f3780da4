## By its environment and identifier

data "harness_chaos_infrastructure" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = "qa"
  identifier     = "cluster"
}
