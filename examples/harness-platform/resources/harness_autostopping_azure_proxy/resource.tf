resource "harness_autostopping_azure_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "azure_staging"
  region             = "westeurope"
  vpc                = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main"
  resource_group     = "staging"
  subnet_id          = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main/subnets/web"
  machine_type       = "Standard_B2s"
  keypair            = "operations"
  api_key            = "sat.example.proxy.key"

  delete_cloud_resources_on_destroy = true
}
