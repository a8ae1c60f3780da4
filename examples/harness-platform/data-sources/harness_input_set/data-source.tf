## Look up by identifier

data "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "america"
}
