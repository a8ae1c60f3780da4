resource "harness_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "america"
  name        = "North America"
  pipeline_id = "release"
  description = "Releases to the west coast."
  tags        = ["region:us"]

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: america
      name: North America
      tags:
        region: us
      pipeline:
        identifier: release
        variables:
          - name: region
            type: String
            value: us-west-2
  YAML
}
