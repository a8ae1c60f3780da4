## One repository, with access to the API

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
    username  = "shop-bot"
    token_ref = "account.api_token"
  }
}
