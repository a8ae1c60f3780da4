## With a delegate's own service account

resource "harness_connector_gcp" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gcp"
  name       = "Google Cloud"

  inherit_from_delegate {
    delegate_selectors = ["gke"]
  }
}
