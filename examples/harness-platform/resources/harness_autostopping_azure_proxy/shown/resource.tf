## A proxy in an Azure virtual network, with its API key kept out of the state

variable "proxy_api_key" {
  description = "The Harness API key with which the proxy calls Harness."
  type        = string
  ephemeral   = true
  sensitive   = true
}

resource "harness_autostopping_azure_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "azure_staging"
  region             = "westeurope"
  vpc                = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main"
  resource_group     = "staging"
  subnet_id          = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main/subnets/web"
  machine_type       = "Standard_B2s"
  keypair            = "operations"
  api_key_wo         = var.proxy_api_key
  api_key_wo_version = 1 # Raise it to send a new value.

  delete_cloud_resources_on_destroy = true
}
