## An agent by its name

data "harness_service_discovery_agent" "example" {
  org_identifier         = "default"
  project_identifier     = "shop"
  environment_identifier = "staging"
  name                   = "EU cluster"
}
