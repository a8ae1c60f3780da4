## One repository, over SSH

resource "harness_connector_git" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "git"
  name            = "Git"
  url             = "ssh://git.example.com/example/shop.git"
  connection_type = "Repo"

  credentials {
    ssh {
      ssh_key_ref = "account.private_key"
    }
  }
}
