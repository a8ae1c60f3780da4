## With a bearer token

resource "harness_connector_jenkins" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "jenkins"
  name        = "Jenkins"
  jenkins_url = "https://jenkins.example.com"

  auth {
    type = "Bearer Token(HTTP Header)"

    jenkins_bearer_token {
      token_ref = "account.api_token"
    }
  }
}
