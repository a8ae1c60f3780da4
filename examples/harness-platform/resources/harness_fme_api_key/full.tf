resource "harness_fme_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  name       = "staging"
}

resource "harness_fme_api_key" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_fme_environment.staging.id
  name           = "storefront"
  api_key_type   = "client_side"
}
