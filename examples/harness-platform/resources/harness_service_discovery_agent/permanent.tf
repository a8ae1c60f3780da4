resource "harness_service_discovery_agent" "example" {
  org_identifier         = "default"
  project_identifier     = "shop"
  environment_identifier = "staging"
  infra_identifier       = "eu_cluster"
  name                   = "EU cluster"

  permanent_installation = true
  webhook_url            = "https://hooks.example.com/discovery"

  config {
    kubernetes {
      namespace = "discovery"
    }
  }
}
