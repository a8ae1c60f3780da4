## Without authentication

resource "harness_connector_prometheus" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "prometheus"
  name       = "Prometheus"
  url        = "https://prometheus.example.com/"
}
