## As a GitHub App

resource "harness_connector_github" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "github"
  name            = "GitHub"
  url             = "https://github.com/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      github_app {
        application_id  = "310522"
        installation_id = "41877213"
        private_key_ref = "account.github_app_key"
      }
    }
  }

  api_authentication {
    github_app {
      application_id  = "310522"
      installation_id = "41877213"
      private_key_ref = "account.github_app_key"
    }
  }
}
