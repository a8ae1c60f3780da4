## Import a public repository from GitHub

resource "harness_repo" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "catalogue"
  description = "Moved from GitHub"

  source {
    type = "GitHub"
    repo = "example/catalogue"
  }
}
