data "harness_idp_environment" "example" {
  org_id     = harness_idp_environment.example.org_id
  project_id = harness_idp_environment.example.project_id
  identifier = harness_idp_environment.example.identifier
}
