resource "harness_connector_azure_artifacts" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "azure_artifacts"
  name                = "Azure Artifacts"
  description         = "Packages of the shop."
  tags                = ["team:platform"]
  url                 = "https://dev.azure.com/example"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  credentials {
    token_ref = "account.api_token"
  }
}
