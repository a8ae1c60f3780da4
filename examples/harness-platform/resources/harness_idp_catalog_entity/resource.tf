## A service in the catalog

resource "harness_idp_catalog_entity" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "checkout"
  kind       = "component"

  yaml = <<-YAML
    apiVersion: harness.io/v1
    kind: Component
    type: service
    orgIdentifier: default
    projectIdentifier: shop
    identifier: checkout
    name: Checkout
    owner: group:account/_account_all_users
    spec:
      lifecycle: experimental
  YAML
}
