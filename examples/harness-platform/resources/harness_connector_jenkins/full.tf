resource "harness_connector_jenkins" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "jenkins"
  name                = "Jenkins"
  description         = "Runs the nightly builds."
  tags                = ["team:platform"]
  jenkins_url         = "https://jenkins.example.com"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  auth {
    type = "UsernamePassword"

    jenkins_user_name_password {
      username     = "shop-bot"
      password_ref = "account.password"
    }
  }
}
