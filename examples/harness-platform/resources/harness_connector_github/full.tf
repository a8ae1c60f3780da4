resource "harness_connector_github" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "github"
  name                = "GitHub organization"
  description         = "Every repository of the shop."
  tags                = ["vendor:github"]
  url                 = "https://github.com/example"
  connection_type     = "Account"
  validation_repo     = "shop"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true
  execute_on_delegate = false

  credentials {
    http {
      username_ref = "account.username"
      token_ref    = "account.github_token"
    }
  }

  api_authentication {
    token_ref = "account.api_token"
  }
}
