## One repository, with a personal access token

resource "harness_connector_github" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "github"
  name            = "GitHub"
  url             = "https://github.com/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      username  = "shop-bot"
      token_ref = "account.github_token"
    }
  }
}
