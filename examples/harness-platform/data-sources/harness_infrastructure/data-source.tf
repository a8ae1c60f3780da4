## Look up by identifier

data "harness_infrastructure" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = "qa"
  identifier = "cluster"
}
