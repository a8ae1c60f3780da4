resource "harness_connector_azure_repo" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "azure_repos"
  name                = "Azure Repos"
  description         = "Every repository of the shop."
  tags                = ["team:platform"]
  url                 = "https://dev.azure.com/example/retail"
  connection_type     = "Project"
  validation_repo     = "shop"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = true
  force_delete        = false
  wait_for_connection = true

  credentials {
    http {
      username_ref = "account.username"
      token_ref    = "account.password"
    }
  }

  api_authentication {
    token_ref = "account.api_token"
  }
}
