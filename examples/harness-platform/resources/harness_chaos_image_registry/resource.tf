## A project's registry

resource "harness_chaos_image_registry" "example" {
  org_id              = "default"
  project_id          = "shop"
  registry_server     = "registry.example.com"
  registry_account    = "chaos"
  is_private          = false
  is_override_allowed = true
}
