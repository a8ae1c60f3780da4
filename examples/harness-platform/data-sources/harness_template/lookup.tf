data "harness_template" "example" {
  org_id      = harness_template.example.org_id
  project_id  = harness_template.example.project_id
  identifier  = harness_template.example.identifier
  version     = harness_template.example.version
  branch_name = one(harness_template.example.git_details[*].branch_name)
}
