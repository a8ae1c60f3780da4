## Look up by name

data "harness_delegatetoken" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "shop-cluster"
}
