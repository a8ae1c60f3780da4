## An agent with the default schedule

resource "harness_service_discovery_agent" "example" {
  org_identifier         = "default"
  project_identifier     = "shop"
  environment_identifier = "staging"
  infra_identifier       = "eu_cluster"
  name                   = "EU cluster"

  config {
    kubernetes {
      namespace = "discovery"
    }
  }
}
