## Every repository of an organization, with access to the API

resource "harness_connector_github" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "github"
  name                = "GitHub organization"
  url                 = "https://github.com/example"
  connection_type     = "Account"
  validation_repo     = "shop"
  execute_on_delegate = false

  credentials {
    http {
      username  = "shop-bot"
      token_ref = "account.github_token"
    }
  }

  api_authentication {
    token_ref = "account.github_token"
  }
}
