## With OpenID Connect, and no stored secret

resource "harness_connector_azure_cloud_provider" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure"
  name       = "Azure"

  credentials {
    type = "OidcAuthentication"

    azure_oidc_spec {
      application_id = "6f1c2a9e-3b7d-4c58-9a10-2e4f8b7d5c31"
      tenant_id      = "0b9d4e72-51a6-4f3c-8d27-c6e1a3f90b84"
      audience       = "api://AzureADTokenExchange"
    }
  }
}
