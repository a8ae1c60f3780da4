## With a personal access token

resource "harness_connector_jira" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "jira"
  name       = "Jira"
  url        = "https://jira.example.com"

  auth {
    auth_type = "PersonalAccessToken"

    personal_access_token {
      pat_ref = "account.api_token"
    }
  }
}
