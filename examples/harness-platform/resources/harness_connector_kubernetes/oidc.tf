resource "harness_connector_kubernetes" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  openid_connect {
    master_url    = "https://kubernetes.example.com"
    issuer_url    = "https://login.example.com"
    username_ref  = "account.username"
    password_ref  = "account.password"
    client_id_ref = "account.api_token"
    secret_ref    = "account.private_key"
    scopes        = ["openid", "groups"]
  }
}
