## With a private key that Harness holds

resource "harness_secret_sshkey" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "web_hosts"
  name        = "Web servers"
  description = "For deployments to the web tier."

  ssh {
    credential_type = "KeyReference"

    sshkey_reference_credential {
      user_name = "deploy"
      key       = "account.private_key"
    }
  }
}
