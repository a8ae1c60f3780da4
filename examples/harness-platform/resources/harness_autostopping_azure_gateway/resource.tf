## A new application gateway

resource "harness_autostopping_azure_gateway" "example" {
  name               = "staging-web"
  cloud_connector_id = "azure_staging"
  region             = "westeurope"
  vpc                = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main"
  resource_group     = "staging"
  subnet_id          = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main/subnets/web"
  azure_func_region  = "northeurope"
  frontend_ip        = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/publicIPAddresses/web"
  sku_size           = "Standard_v2"

  delete_cloud_resources_on_destroy = true
}
