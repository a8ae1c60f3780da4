## Save a filter for one team's templates

resource "harness_template_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "platform_team"
  name       = "Platform team"
  type       = "Template"

  filter_properties {
    filter_type = "Template"
    tags        = ["team:platform"]
  }
}
