## Look up by identifier

data "harness_repo_webhook" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = "storefront"
  identifier      = "builds"
}
