resource "harness_environment" "staging" {
  org_id     = "default"
  project_id = "shop"
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_ff_api_key" "example" {
  org_id      = "default"
  project_id  = "shop"
  env_id      = harness_environment.staging.identifier
  identifier  = "storefront"
  name        = "Storefront in the browser"
  description = "Used by the web shop"
  type        = "Client"
  expired_at  = 2000000000
}
