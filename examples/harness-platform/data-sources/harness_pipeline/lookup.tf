data "harness_pipeline" "example" {
  org_id           = harness_pipeline.example.org_id
  project_id       = harness_pipeline.example.project_id
  identifier       = harness_pipeline.example.identifier
  template_applied = harness_pipeline.example.template_applied
}
