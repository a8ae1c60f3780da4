## The objects of a cluster

resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_probe_template" "example" {
  org_id       = "default"
  project_id   = "shop"
  hub_identity = harness_chaos_hub_v2.shop.identity
  identity     = "healthy"
  name         = "Healthy"
  type         = "k8sProbe"

  k8s_probe {
    group          = "apps"
    version        = "v1"
    resource       = "deployments"
    namespace      = "shop"
    resource_names = "cart,checkout"
    label_selector = "team=shop"
    field_selector = "metadata.namespace=shop"
    operation      = "present"
  }
}
