## One repository, over SSH

resource "harness_connector_github" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "github"
  name            = "GitHub"
  url             = "git@github.com:example/shop.git"
  connection_type = "Repo"

  credentials {
    ssh {
      ssh_key_ref = "account.private_key"
    }
  }
}
