## One repository, with an access token

resource "harness_connector_gitlab" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "gitlab"
  name            = "GitLab"
  url             = "https://gitlab.com/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      username  = "shop-bot"
      token_ref = "account.api_token"
    }
  }
}
