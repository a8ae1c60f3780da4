resource "harness_connector_service_now" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "service_now"
  name                = "ServiceNow"
  description         = "Approves the changes to the shop."
  tags                = ["team:platform"]
  service_now_url     = "https://example.service-now.com/"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  auth {
    auth_type = "RefreshTokenGrantType"

    refresh_token {
      token_url         = "https://example.service-now.com/oauth_token.do"
      refresh_token_ref = "account.api_token"
      client_id_ref     = "account.username"
      client_secret_ref = "account.password"
      scope             = "useraccount"
    }
  }
}
