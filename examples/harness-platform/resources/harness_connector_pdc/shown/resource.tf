## A list of hosts, with attributes to filter by

resource "harness_connector_pdc" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "data_center"
  name       = "Data center"

  host {
    hostname   = "app1.example.com"
    attributes = { role = "web", rack = "4" }
  }

  host {
    hostname = "app2.example.com"
  }
}
