## A token for a project's delegates

resource "harness_delegatetoken" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "shop-cluster"
}
