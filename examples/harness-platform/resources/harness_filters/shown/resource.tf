## Save a filter for one team's connectors

resource "harness_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "platform_team"
  name       = "Platform team"
  type       = "Connector"

  filter_properties {
    filter_type = "Connector"
    tags        = ["team:platform"]
  }
}
