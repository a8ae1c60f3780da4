resource "harness_connector_customhealthsource" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "metrics"
  name                = "Metrics"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://metrics.example.com/api/"
  delegate_selectors  = ["linux", "eu"]
  method              = "POST"
  validation_path     = "query"
  validation_body     = "up"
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

  params {
    key   = "format"
    value = "json"
  }
}
