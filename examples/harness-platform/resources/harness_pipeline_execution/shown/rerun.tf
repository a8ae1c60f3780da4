## Run again when a value changes, and wait for the end

resource "harness_pipeline_execution" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"

  inputs = <<-YAML
    pipeline:
      identifier: release
      variables:
        - { name: region, type: String, value: eu-west-1 }
  YAML

  rerun_on            = { schema_version = "7" }
  wait_for_completion = true

  timeouts {
    create = "45m"
  }
}
