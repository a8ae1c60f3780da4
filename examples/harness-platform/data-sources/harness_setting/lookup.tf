data "harness_setting" "example" {
  org_id     = harness_setting.example.org_id
  project_id = harness_setting.example.project_id
  identifier = harness_setting.example.identifier
}
