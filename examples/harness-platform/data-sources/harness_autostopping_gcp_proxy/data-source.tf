## Look up by name

data "harness_autostopping_gcp_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "gcp_staging"
}
