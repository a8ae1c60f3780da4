## A token that expires

resource "harness_delegatetoken" "example" {
  org_id       = "default"
  project_id   = "shop"
  name         = "shop-cluster"
  revoke_after = 2082758400000 # 1 January 2036
}
