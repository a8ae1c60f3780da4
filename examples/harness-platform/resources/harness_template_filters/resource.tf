resource "harness_template_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  name       = "Our templates"
  type       = "Template"

  filter_properties {
    filter_type = "Template"
  }
}
