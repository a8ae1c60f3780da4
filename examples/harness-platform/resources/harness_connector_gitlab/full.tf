resource "harness_connector_gitlab" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "gitlab"
  name                = "GitLab"
  description         = "Every repository of the shop."
  tags                = ["team:platform"]
  url                 = "https://gitlab.com/example"
  connection_type     = "Account"
  validation_repo     = "shop"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = true
  force_delete        = false
  wait_for_connection = true

  credentials {
    http {
      username_ref = "account.username"
      password_ref = "account.password"
    }
  }

  api_authentication {
    token_ref = "account.api_token"
  }
}
