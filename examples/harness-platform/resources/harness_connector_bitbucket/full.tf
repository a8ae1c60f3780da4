resource "harness_connector_bitbucket" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "bitbucket"
  name                = "Bitbucket"
  description         = "Every repository of the shop."
  tags                = ["team:platform"]
  url                 = "https://bitbucket.org/example"
  connection_type     = "Account"
  validation_repo     = "shop"
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = false
  force_delete        = false
  wait_for_connection = true

  credentials {
    http {
      username_ref = "account.username"
      password_ref = "account.password"
    }
  }

  api_authentication {
    auth_type    = "UsernameToken"
    username_ref = "account.username"
    token_ref    = "account.api_token"
  }
}
