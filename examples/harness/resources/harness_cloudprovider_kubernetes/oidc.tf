## With OpenID Connect

resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    oidc {
      master_url                = "https://cluster.example.com:6443"
      identity_provider_url     = "https://login.example.com"
      username                  = "deploy@example.com"
      password_secret_name      = "cluster_password"
      client_id_secret_name     = "oidc_client_id"
      client_secret_secret_name = "oidc_client_secret"
      scopes                    = ["openid", "groups"]
    }
  }
}
