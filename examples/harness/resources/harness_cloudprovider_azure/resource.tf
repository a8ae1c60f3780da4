## With an application's client secret

resource "harness_cloudprovider_azure" "example" {
  name      = "azure"
  client_id = "11111111-1111-4111-8111-111111111111"
  tenant_id = "22222222-2222-4222-8222-222222222222"
  key       = "azure_client_secret"
}
