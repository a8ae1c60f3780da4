resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    username_password {
      master_url           = "https://cluster.example.com:6443"
      username_secret_name = "cluster_username"
      password_secret_name = "cluster_password"
    }
  }
}
