## With a delegate's own service account

resource "harness_cloudprovider_gcp" "example" {
  name               = "gcp"
  delegate_selectors = ["gke"]

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }
}
