## Values for a pipeline's runtime inputs

resource "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "america"
  name        = "America"
  pipeline_id = "release"

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: america
      name: America
      pipeline:
        identifier: release
        variables:
          - name: region
            type: String
            value: us-east-1
  YAML
}
