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
  description     = "Starts a build"
  url             = "https://ci.internal.example.com/hooks/harness"
  enabled         = false
  insecure        = true
  secret          = "example-signing-key"
  triggers        = ["branch_updated", "pullreq_created"]
}
