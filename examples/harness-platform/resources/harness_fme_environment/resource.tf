## An environment for tests
resource "harness_fme_environment" "example" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
}
