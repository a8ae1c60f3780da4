## With the token of a service account

resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    service_account {
      master_url                        = "https://cluster.example.com:6443"
      service_account_token_secret_name = "cluster_token"
      ca_certificate_secret_name        = "cluster_ca_certificate"
    }
  }
}
