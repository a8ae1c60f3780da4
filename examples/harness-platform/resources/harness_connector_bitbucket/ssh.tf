resource "harness_connector_bitbucket" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "bitbucket"
  name            = "Bitbucket"
  url             = "git@bitbucket.org:example/shop.git"
  connection_type = "Repo"

  credentials {
    ssh {
      ssh_key_ref = "account.private_key"
    }
  }

  api_authentication {
    auth_type = "EmailAndApiToken"
    email_ref = "account.username"
    token_ref = "account.api_token"
  }
}
