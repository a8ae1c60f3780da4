## With the key of a service account

resource "harness_connector_gcp_kms" "example" {
  org_id         = "default"
  project_id     = "shop"
  identifier     = "gcp_kms"
  name           = "Google Cloud KMS"
  gcp_project_id = "example-production"
  region         = "europe-west1"
  key_ring       = "shop"
  key_name       = "secrets"

  manual {
    credentials = "account.private_key"
  }
}
