## One repository, over SSH

data "harness_ssh_credential" "github" {
  name = "github-deploy-key"
}

resource "harness_git_connector" "example" {
  name                 = "payroll-config"
  url                  = "git@github.com:example/payroll-config.git"
  url_type             = "REPO"
  branch               = "release"
  ssh_setting_id       = data.harness_ssh_credential.github.id
  delegate_selectors   = ["eu-cluster"]
  generate_webhook_url = true

  commit_details {
    author_name     = "Harness"
    author_email_id = "ops@example.com"
    message         = "Sync from Harness"
  }
}
