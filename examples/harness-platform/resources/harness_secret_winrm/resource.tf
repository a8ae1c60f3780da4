## With NTLM

resource "harness_secret_winrm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "iis_hosts"
  name       = "IIS hosts"

  ntlm {
    username     = "deploy"
    password_ref = "account.password"
  }
}
