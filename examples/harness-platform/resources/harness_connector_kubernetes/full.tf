resource "harness_connector_kubernetes" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "cluster"
  name                = "Production cluster"
  description         = "Reached from the delegates in Europe."
  tags                = ["stage:production"]
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  service_account {
    master_url                = "https://kubernetes.example.com"
    service_account_token_ref = "account.api_token"
    ca_cert_ref               = "account.certificate"
  }
}
