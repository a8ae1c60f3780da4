## Look up by identifier

data "harness_overlay_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "toronto"
}
