data "harness_repo" "example" {
  org_id     = harness_repo.example.org_id
  project_id = harness_repo.example.project_id
  identifier = harness_repo.example.identifier
}
