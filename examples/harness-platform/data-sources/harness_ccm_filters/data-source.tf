data "harness_ccm_filters" "example" {
  org_id     = harness_ccm_filters.example.org_id
  project_id = harness_ccm_filters.example.project_id
  identifier = harness_ccm_filters.example.identifier
  type       = harness_ccm_filters.example.type
}
