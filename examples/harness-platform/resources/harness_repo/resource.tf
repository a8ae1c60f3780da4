## An empty repository

resource "harness_repo" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}
