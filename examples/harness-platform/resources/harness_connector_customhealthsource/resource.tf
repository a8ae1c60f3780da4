## An open metrics API

resource "harness_connector_customhealthsource" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "metrics"
  name       = "Metrics"
  url        = "https://metrics.example.com/api/"
  method     = "GET"
}
