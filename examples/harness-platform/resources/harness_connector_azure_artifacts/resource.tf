## With a personal access token

resource "harness_connector_azure_artifacts" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "azure_artifacts"
  name       = "Azure Artifacts"
  url        = "https://dev.azure.com/example"

  credentials {
    token_ref = "account.api_token"
  }
}
