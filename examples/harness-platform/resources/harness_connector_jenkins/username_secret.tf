## With a user name and password from secrets

resource "harness_connector_jenkins" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "jenkins"
  name        = "Jenkins"
  jenkins_url = "https://jenkins.example.com"

  auth {
    type = "UsernamePassword"

    jenkins_user_name_password {
      username_ref = "account.username"
      password_ref = "account.password"
    }
  }
}
