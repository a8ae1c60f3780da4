## With a key file on the delegate

resource "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_hosts"
  name       = "Web hosts"

  ssh {
    credential_type = "KeyPath"

    sshkey_path_credential {
      user_name = "deploy"
      key_path  = "/home/harness/.ssh/id_ed25519"
    }
  }
}
