## One repository, with a personal access token

resource "harness_connector_azure_repo" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "azure_repos"
  name            = "Azure Repos"
  url             = "https://dev.azure.com/example/retail/_git/shop"
  connection_type = "Repo"

  credentials {
    http {
      username  = "shop-bot"
      token_ref = "account.azure_devops_token"
    }
  }
}
