## With a delegate's Kubernetes service account

resource "harness_connector_vault" "example" {
  org_id                     = "default"
  project_id                 = "shop"
  identifier                 = "vault"
  name                       = "Vault"
  vault_url                  = "https://vault.example.com"
  secret_engine_version      = 2
  renewal_interval_minutes   = 10
  access_type                = "K8s_AUTH"
  use_k8s_auth               = true
  vault_k8s_auth_role        = "delegate"
  k8s_auth_endpoint          = "kubernetes"
  service_account_token_path = "/var/run/secrets/kubernetes.io/serviceaccount/token"
  delegate_selectors         = ["eks"]
}
