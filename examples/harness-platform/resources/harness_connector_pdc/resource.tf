resource "harness_connector_pdc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "data_center"
  name       = "Data center"

  host {
    hostname = "app1.example.com"
  }
}
