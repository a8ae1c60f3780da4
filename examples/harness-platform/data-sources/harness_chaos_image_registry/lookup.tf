data "harness_chaos_image_registry" "example" {
  org_id     = "default"
  project_id = "shop"
  infra_id   = harness_chaos_image_registry.example.infra_id
}
