resource "harness_connector_jira" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "jira"
  name                = "Jira"
  description         = "Tracks the releases of the shop."
  tags                = ["team:platform"]
  url                 = "https://example.atlassian.net"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  auth {
    auth_type = "PersonalAccessToken"

    personal_access_token {
      pat_ref = "account.api_token"
    }
  }
}
