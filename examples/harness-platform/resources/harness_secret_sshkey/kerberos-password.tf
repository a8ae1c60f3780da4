resource "harness_secret_sshkey" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "web_hosts"
  name       = "Web hosts"

  kerberos {
    principal = "deploy"
    realm     = "EXAMPLE.COM"

    tgt_password_spec {
      password = "account.password"
    }
  }
}
