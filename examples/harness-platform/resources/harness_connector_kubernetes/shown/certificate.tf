## With a client certificate

resource "harness_connector_kubernetes" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cluster"
  name       = "Cluster"

  client_key_cert {
    master_url           = "https://kubernetes.example.com"
    client_cert_ref      = "account.certificate"
    client_key_ref       = "account.private_key"
    client_key_algorithm = "RSA"
  }
}
