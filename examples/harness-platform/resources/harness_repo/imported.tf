resource "harness_repo" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "catalogue"
  description     = "Moved from GitHub"
  wait_for_import = true # The default

  source {
    type     = "GitHub"
    host     = "https://github.example.com"
    repo     = "example/catalogue"
    username = "shop-bot"
    password = "example-access-token"
  }
}
