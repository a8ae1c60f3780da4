## A key for a server-side SDK

resource "harness_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_ff_api_key" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.staging.identifier
  identifier = "storefront"
  name       = "Storefront"
  type       = "Server"
}
