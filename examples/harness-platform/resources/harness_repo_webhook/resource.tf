resource "harness_repo" "storefront" {
  org_id     = "default"
  project_id = "shop"
  identifier = "storefront"
}

resource "harness_repo_webhook" "example" {
  org_id          = "default"
  project_id      = "shop"
  repo_identifier = harness_repo.storefront.identifier
  identifier      = "builds"
  url             = "https://ci.example.com/hooks/harness"
  enabled         = true
  insecure        = false
}
