## A private registry for one infrastructure

resource "harness_chaos_image_registry" "example" {
  org_id     = "default"
  project_id = "shop"
  infra_id   = "eu_cluster"

  registry_server  = "eu.registry.example.com"
  registry_account = "chaos"
  is_private       = true
  secret_name      = "pull-secret"
}
