## Without authentication

resource "harness_connector_jenkins" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "jenkins"
  name        = "Jenkins"
  jenkins_url = "https://jenkins.example.com"
}
