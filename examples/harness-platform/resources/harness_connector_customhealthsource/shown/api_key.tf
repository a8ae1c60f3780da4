## With an API key in a header

resource "harness_connector_customhealthsource" "example" {
  org_id          = "default"
  project_id      = "shop"
  identifier      = "metrics"
  name            = "Metrics"
  url             = "https://metrics.example.com/api/"
  method          = "POST"
  validation_path = "query"
  validation_body = "up"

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
