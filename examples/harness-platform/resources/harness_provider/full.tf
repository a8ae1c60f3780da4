resource "harness_provider" "example" {
  identifier  = "bitbucket"
  name        = "Bitbucket Data Center"
  description = "Lets engineers commit under their own names."

  spec {
    type               = "BITBUCKET_SERVER"
    domain             = "https://git.example.com"
    client_id          = "harness-oauth"
    client_secret_ref  = "account.api_token"
    secret_manager_ref = "account.harnessSecretManager"
    delegate_selectors = ["on-premises", "europe"]
  }
}
