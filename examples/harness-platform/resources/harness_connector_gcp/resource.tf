## With the key of a service account

resource "harness_connector_gcp" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gcp"
  name       = "Google Cloud"

  manual {
    secret_key_ref = "account.private_key"
  }
}
