## Without authentication

resource "harness_connector_elasticsearch" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "elasticsearch"
  name       = "Elasticsearch"
  url        = "https://logs.example.com:9200/"
}
