## With an API key and an application key

resource "harness_connector_datadog" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "datadog"
  name                = "Datadog"
  url                 = "https://app.datadoghq.com/api/"
  api_key_ref         = "account.datadog_api_key"
  application_key_ref = "account.datadog_application_key"
}
