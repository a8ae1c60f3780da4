## With a Kerberos password

resource "harness_secret_winrm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "iis_hosts"
  name       = "IIS hosts"

  kerberos {
    principal = "deploy"
    realm     = "EXAMPLE.COM"

    tgt_password_spec {
      password_ref = "account.password"
    }
  }
}
