## A project's image registry

resource "harness_service_discovery_setting" "example" {
  org_identifier     = "default"
  project_identifier = "shop"

  image_registry {
    server  = "registry.example.com"
    account = "discovery"
  }
}
