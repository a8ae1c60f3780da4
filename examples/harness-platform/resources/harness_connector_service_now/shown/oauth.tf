## With an OAuth refresh token

resource "harness_connector_service_now" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "service_now"
  name            = "ServiceNow"
  service_now_url = "https://example.service-now.com/"

  auth {
    auth_type = "RefreshTokenGrantType"

    refresh_token {
      token_url         = "https://example.service-now.com/oauth_token.do"
      refresh_token_ref = "account.service_now_refresh_token"
      client_id_ref     = "account.service_now_client_id"
      client_secret_ref = "account.service_now_client_secret"
      scope             = "useraccount"
    }
  }
}
