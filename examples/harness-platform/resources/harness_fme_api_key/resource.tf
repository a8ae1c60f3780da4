## A key for a server
resource "harness_fme_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
}

resource "harness_fme_api_key" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_fme_environment.staging.id
  name           = "checkout"
  api_key_type   = "server_side"
}
