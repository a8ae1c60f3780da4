## Look up by name

data "harness_autostopping_azure_gateway" "example" {
  name               = "staging-web"
  cloud_connector_id = "azure_staging"
}
