## With an API key

resource "harness_connector_elasticsearch" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "elasticsearch"
  name       = "Elasticsearch"
  url        = "https://logs.example.com:9200/"

  api_token {
    client_id         = "VuaCfGcBCdbkQm"
    client_secret_ref = "account.api_token"
  }
}
