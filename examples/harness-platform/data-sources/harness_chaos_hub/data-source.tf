## A hub by its name

data "harness_chaos_hub" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "Shop faults"
}
