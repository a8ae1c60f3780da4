data "harness_triggers" "example" {
  org_id     = harness_triggers.example.org_id
  project_id = harness_triggers.example.project_id
  target_id  = harness_triggers.example.target_id
  identifier = harness_triggers.example.identifier
}
