## Access to the API with an email address and an API token

resource "harness_connector_bitbucket" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "bitbucket"
  name            = "Bitbucket"
  url             = "https://bitbucket.org/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      username     = "shop-bot"
      password_ref = "account.password"
    }
  }

  api_authentication {
    auth_type = "EmailAndApiToken"
    email     = "ops@example.com"
    token_ref = "account.api_token"
  }
}
