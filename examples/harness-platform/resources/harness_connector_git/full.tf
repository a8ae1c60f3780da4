resource "harness_connector_git" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "git"
  name                = "Git"
  description         = "Every repository of the shop."
  tags                = ["team:platform"]
  url                 = "https://git.example.com/example"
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
}
