resource "harness_template_filters" "example" {
  org_id            = "default"
  project_id        = "shop"
  identifier        = "ours"
  name              = "My templates"
  type              = "Template"
  filter_visibility = "OnlyCreator"

  filter_properties {
    filter_type = "Template"
    tags        = ["team:platform", "reviewed"]
  }
}
