## Look up by name

data "harness_autostopping_azure_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "azure_staging"
}
