resource "harness_connector_datadog" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "datadog"
  name                = "Datadog"
  url                 = "https://app.datadoghq.com/api/"
  api_key_ref         = "account.api_token"
  application_key_ref = "account.password"
}
