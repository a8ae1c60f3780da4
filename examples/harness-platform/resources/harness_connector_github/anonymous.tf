## A public repository

resource "harness_connector_github" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "github"
  name            = "GitHub"
  url             = "https://github.com/example/shop"
  connection_type = "Repo"

  credentials {
    http {
      anonymous {}
    }
  }
}
