resource "harness_filters" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "ours"
  name              = "My connectors"
  type              = "Connector"
  filter_visibility = "OnlyCreator"

  filter_properties {
    filter_type = "Connector"
    tags        = ["team:platform", "reviewed"]
  }
}
