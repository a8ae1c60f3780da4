data "harness_overlay_input_set" "example" {
  org_id      = harness_overlay_input_set.example.org_id
  project_id  = harness_overlay_input_set.example.project_id
  pipeline_id = harness_overlay_input_set.example.pipeline_id
  identifier  = harness_overlay_input_set.example.identifier
}
