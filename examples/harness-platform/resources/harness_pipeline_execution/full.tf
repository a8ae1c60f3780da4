resource "harness_input_set" "america" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "america"
  name        = "America"

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: america
      name: America
      pipeline:
        identifier: release
        variables:
          - { name: region, type: String, value: us-east-1 }
  YAML
}

resource "harness_pipeline_execution" "example" {
  org_id        = "default"
  project_id    = "shop"
  pipeline_id   = "release"
  input_set_ids = [harness_input_set.america.identifier]
  module        = "ci"
  notes         = "Started by Terraform."

  # Overrides the input set.
  inputs = <<-YAML
    pipeline:
      identifier: release
      variables:
        - { name: region, type: String, value: us-west-2 }
  YAML

  rerun_on            = { schema_version = "7" }
  wait_for_completion = true
  abort_on_destroy    = true

  timeouts {
    create = "45m"
  }
}
