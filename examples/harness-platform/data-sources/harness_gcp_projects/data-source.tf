## List the projects that a connector can reach

resource "harness_connector_gcp" "google" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gcp"
  name       = "Google Cloud"

  manual {
    secret_key_ref = "account.private_key"
  }
}

data "harness_gcp_projects" "example" {
  org_id       = "default"
  project_id   = "shop"
  connector_id = harness_connector_gcp.google.id
}
