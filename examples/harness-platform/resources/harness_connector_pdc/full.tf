resource "harness_connector_pdc" "example" {
  org_id              = "default"
  project_id          = "shop"
  identifier          = "data_center"
  name                = "Data center"
  description         = "The machines of the warehouse."
  tags                = ["team:platform"]
  delegate_selectors  = ["linux", "eu"]
  force_delete        = false
  wait_for_connection = true

  host {
    hostname   = "app1.example.com"
    attributes = { role = "web", rack = "4" }
  }

  host {
    hostname = "app2.example.com"
  }
}
