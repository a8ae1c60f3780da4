## By its environment and infrastructure

data "harness_chaos_infrastructure_v2" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = "qa"
  infra_id       = "cluster"
}
