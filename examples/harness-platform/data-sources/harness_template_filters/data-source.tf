## Look up by identifier

data "harness_template_filters" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "ours"
  type       = "Template"
}
