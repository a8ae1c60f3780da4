data "harness_slo" "example" {
  org_id     = harness_slo.example.org_id
  project_id = harness_slo.example.project_id
  identifier = harness_slo.example.identifier
}
