## Run a pipeline once, with inputs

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
}
