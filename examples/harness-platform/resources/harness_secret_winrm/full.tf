resource "harness_secret_winrm" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "iis_hosts"
  name         = "IIS servers"
  description  = "For deployments to the Windows tier."
  tags         = ["rotation:yearly"]
  force_delete = false
  port         = 5985

  ntlm {
    domain          = "corp.example.com"
    username        = "release"
    password_ref    = "account.api_token"
    use_ssl         = false
    skip_cert_check = true
    use_no_profile  = false
  }
}
