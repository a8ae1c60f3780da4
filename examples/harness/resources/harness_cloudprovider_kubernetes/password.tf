## With a user name and password

resource "harness_cloudprovider_kubernetes" "example" {
  name = "cluster"

  authentication {
    username_password {
      master_url           = "https://cluster.example.com:6443"
      username             = "deploy"
      password_secret_name = "cluster_password"
    }
  }
}
