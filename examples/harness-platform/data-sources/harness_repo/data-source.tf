## Look up by identifier

data "harness_repo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}
