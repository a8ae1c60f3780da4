## A project's registry

data "harness_chaos_image_registry" "example" {
  org_id     = "default"
  project_id = "shop"
}
