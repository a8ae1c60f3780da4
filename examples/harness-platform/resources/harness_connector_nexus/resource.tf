## Anonymous access to a public repository

resource "harness_connector_nexus" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "nexus"
  name       = "Nexus"
  url        = "https://nexus.example.com"
  version    = "3.x"
}
