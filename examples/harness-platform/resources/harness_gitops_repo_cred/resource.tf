resource "harness_gitops_repo_cred" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "shop_repositories"

  creds {
    url                  = "https://git.example.com/shop"
    type                 = "git"
    username             = "deployer"
    password             = "repository-pass-1"
    tls_client_cert_data = base64encode("the client's certificate")
    tls_client_cert_key  = base64encode("the client's key")
  }
}
