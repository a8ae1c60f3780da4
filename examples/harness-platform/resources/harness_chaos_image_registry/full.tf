resource "harness_chaos_image_registry" "example" {
  org_id              = "default"
  project_id          = "shop"
  registry_server     = "images.example.com"
  registry_account    = "shop"
  is_private          = true
  secret_name         = "pull-secret"
  is_default          = true
  is_override_allowed = false
  use_custom_images   = true

  custom_images {
    log_watcher = "images.example.com/shop/log-watcher:1"
    ddcr        = "images.example.com/shop/runner:1"
    ddcr_lib    = "images.example.com/shop/library:1"
    ddcr_fault  = "images.example.com/shop/faults:1"
  }
}
