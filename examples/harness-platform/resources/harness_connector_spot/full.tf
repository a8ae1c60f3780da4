resource "harness_connector_spot" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "spot"
  name                = "Spot"
  description         = "Runs the batch workers."
  tags                = ["team:platform"]
  force_delete        = false
  wait_for_connection = true

  permanent_token {
    spot_account_id_ref = "account.username"
    api_token_ref       = "account.api_token"
    delegate_selectors  = ["linux", "eu"]
    execute_on_delegate = false
  }
}
