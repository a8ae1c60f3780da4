resource "harness_autostopping_azure_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "azure_staging"
  region             = "westeurope"
  vpc                = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main"
  resource_group     = "staging"
  subnet_id          = "/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/virtualNetworks/main/subnets/web"
  machine_type       = "Standard_D2s_v3"
  keypair            = "operations"
  api_key            = "sat.example.proxy.key"
  certificate_id     = "staging-wildcard"
  security_groups    = ["/subscriptions/0000/resourceGroups/staging/providers/Microsoft.Network/networkSecurityGroups/web"]
  allocate_static_ip = true

  delete_cloud_resources_on_destroy = false

  certificates {
    cert_secret_id = "https://vault.example.com/secrets/certificate"
    key_secret_id  = "https://vault.example.com/secrets/private-key"
  }
}
