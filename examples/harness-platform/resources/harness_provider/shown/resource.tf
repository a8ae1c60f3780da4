## Let users sign in to Bitbucket Data Center with OAuth

resource "harness_provider" "example" {
  identifier  = "bitbucket"
  name        = "Bitbucket Data Center"
  description = "Lets engineers commit under their own names."

  spec {
    type               = "BITBUCKET_SERVER"
    domain             = "https://git.example.com"
    client_id          = "harness-oauth"
    client_secret_ref  = "account.bitbucket_client_secret"
    secret_manager_ref = "account.harnessSecretManager"
    delegate_selectors = ["on-premises", "europe"]
  }
}
