data "harness_template_filters" "example" {
  org_id     = harness_template_filters.example.org_id
  project_id = harness_template_filters.example.project_id
  identifier = harness_template_filters.example.identifier
  type       = harness_template_filters.example.type
}
