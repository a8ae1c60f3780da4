## With the token of a service account

resource "harness_connector_kubernetes" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "cluster"
  name                = "Production cluster"
  delegate_selectors  = ["linux", "eu"]
  wait_for_connection = true

  service_account {
    master_url                = "https://kubernetes.example.com"
    service_account_token_ref = "account.api_token"
    ca_cert_ref               = "account.certificate"
  }
}
