resource "harness_connector_prometheus" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "prometheus"
  name                = "Prometheus"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://prometheus.example.com/"
  delegate_selectors  = ["linux", "eu"]
  user_name           = "shop-bot"
  password_ref        = "account.password"
  force_delete        = false
  wait_for_connection = true

  headers {
    key   = "X-Tenant"
    value = "shop"
  }

  headers {
    key                 = "X-Api-Key"
    value_encrypted     = true
    encrypted_value_ref = "account.api_token"
  }
}
