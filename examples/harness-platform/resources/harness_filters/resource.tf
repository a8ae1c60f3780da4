resource "harness_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Our connectors"
  type       = "Connector"

  filter_properties {
    filter_type = "Connector"
  }
}
