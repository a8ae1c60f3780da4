data "harness_gitops_filters" "example" {
  org_id     = harness_gitops_filters.example.org_id
  project_id = harness_gitops_filters.example.project_id
  identifier = harness_gitops_filters.example.identifier
  type       = harness_gitops_filters.example.type
}
