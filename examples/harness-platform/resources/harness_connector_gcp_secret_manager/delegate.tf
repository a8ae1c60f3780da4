## With a delegate's own service account

resource "harness_connector_gcp_secret_manager" "example" {
  org_id                = "default"
  project_id            = "shop"
  identifier            = "gcp_secrets"
  name                  = "Google Secret Manager"
  inherit_from_delegate = true
  delegate_selectors    = ["gke"]
}
