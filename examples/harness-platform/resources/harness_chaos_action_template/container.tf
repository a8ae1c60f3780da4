## A container

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_action_template" "example" {
  org_id              = "default"
  project_id          = "shop"
  hub_identity        = harness_chaos_hub_v2.shop.identity
  identity            = "settle"
  name                = "Settle"
  type                = "container"
  infrastructure_type = "KubernetesV2"

  container_action {
    image                = "bitnami/kubectl:1.33"
    command              = ["kubectl"]
    args                 = "rollout status deployment/cart"
    namespace            = "shop"
    service_account_name = "chaos"
  }
}
