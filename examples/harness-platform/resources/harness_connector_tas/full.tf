resource "harness_connector_tas" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "tanzu"
  name                = "Tanzu"
  description         = "The production foundation."
  tags                = ["team:platform"]
  delegate_selectors  = ["linux", "eu"]
  execute_on_delegate = false
  force_delete        = false
  wait_for_connection = true

  credentials {
    type = "ManualConfig"

    tas_manual_details {
      endpoint_url    = "https://api.sys.example.com"
      username_ref    = "account.username"
      password_ref    = "account.password"
      reference_token = "account.api_token"
    }
  }
}
