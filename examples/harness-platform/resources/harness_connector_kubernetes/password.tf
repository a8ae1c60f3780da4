## With a user name and password

resource "harness_connector_kubernetes" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  username_password {
    master_url   = "https://kubernetes.example.com"
    username     = "deployer"
    password_ref = "account.password"
  }
}
