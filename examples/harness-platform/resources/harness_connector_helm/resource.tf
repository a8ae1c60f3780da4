## Anonymous access to public charts

resource "harness_connector_helm" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "charts"
  name       = "Charts"
  url        = "https://charts.example.com"
}
