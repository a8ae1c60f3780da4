## One repository, over SSH

resource "harness_connector_gitlab" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "gitlab"
  name            = "GitLab"
  url             = "git@gitlab.com:example/shop.git"
  connection_type = "Repo"

  credentials {
    ssh {
      ssh_key_ref = "account.private_key"
    }
  }
}
