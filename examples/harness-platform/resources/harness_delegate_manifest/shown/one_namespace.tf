## A delegate for one project, confined to a namespace

resource "harness_delegatetoken" "shop" {
  org_id     = "default"
  project_id = "shop"
  name       = "shop-cluster"
}

resource "harness_delegate_manifest" "example" {
  org_id      = "default"
  project_id  = "shop"
  name        = "shop-cluster"
  description = "Deploys the shop."
  selectors   = ["eu", "linux"]
  token_name  = harness_delegatetoken.shop.name

  runtime     = "kubernetes"
  size        = "SMALL"
  permissions = "NAMESPACE_ADMIN"
  namespace   = "shop"
}
