resource "harness_connector_elasticsearch" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "elasticsearch"
  name                = "Elasticsearch"
  description         = "Verifies deployments of the shop."
  tags                = ["team:platform"]
  url                 = "https://logs.example.com:9200/"
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  api_token {
    client_id         = "VuaCfGcBCdbkQm"
    client_secret_ref = "account.api_token"
  }
}
