## One repository, over HTTPS

resource "harness_connector_git" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "git"
  name            = "Git"
  url             = "https://git.example.com/example/shop.git"
  connection_type = "Repo"

  credentials {
    http {
      username     = "shop-bot"
      password_ref = "account.password"
    }
  }
}
