## Anonymous access to a public repository

resource "harness_connector_artifactory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "artifactory"
  name       = "Artifactory"
  url        = "https://example.jfrog.io/artifactory"
}
