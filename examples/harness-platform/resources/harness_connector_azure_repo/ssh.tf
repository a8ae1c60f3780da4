## One repository, over SSH

resource "harness_connector_azure_repo" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "azure_repos"
  name            = "Azure Repos"
  url             = "git@ssh.dev.azure.com:v3/example/retail/shop"
  connection_type = "Repo"

  credentials {
    ssh {
      ssh_key_ref = "account.private_key"
    }
  }
}
