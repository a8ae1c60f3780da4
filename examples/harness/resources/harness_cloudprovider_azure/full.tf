resource "harness_cloudprovider_azure" "example" {
  name             = "azure-government"
  environment_type = "AZURE_US_GOVERNMENT"
  client_id        = "33333333-3333-4333-8333-333333333333"
  tenant_id        = "44444444-4444-4444-8444-444444444444"
  key              = "azure_client_secret"
}
