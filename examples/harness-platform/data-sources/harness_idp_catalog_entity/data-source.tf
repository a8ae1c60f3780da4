## Look up by identifier

data "harness_idp_catalog_entity" "example" {
  org_id     = "default"
  project_id = "shop"
  kind       = "component"
  identifier = "checkout"
}
