## With a password

resource "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_hosts"
  name       = "Web hosts"

  ssh {
    credential_type = "Password"

    ssh_password_credential {
      user_name = "deploy"
      password  = "account.password"
    }
  }
}
