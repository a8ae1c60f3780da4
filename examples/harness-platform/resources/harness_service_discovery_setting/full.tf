resource "harness_service_discovery_setting" "example" {
  org_identifier     = "default"
  project_identifier = "shop"
  correlation_id     = "shop-rollout"

  image_registry {
    server  = "images.example.com"
    account = "shop"
    secrets = ["pull-secret", "mirror-secret"]
  }
}
