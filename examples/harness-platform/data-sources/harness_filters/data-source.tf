data "harness_filters" "example" {
  org_id     = harness_filters.example.org_id
  project_id = harness_filters.example.project_id
  identifier = harness_filters.example.identifier
  type       = harness_filters.example.type
}
