resource "harness_input_set" "defaults" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "defaults"
  name        = "Defaults"

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: defaults
      name: Defaults
      pipeline:
        identifier: release
        variables:
          - name: region
            type: String
            value: us-east-1
  YAML
}

resource "harness_input_set" "canada" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "canada"
  name        = "Canada"

  yaml = <<-YAML
    inputSet:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: canada
      name: Canada
      pipeline:
        identifier: release
        variables:
          - name: region
            type: String
            value: ca-central-1
  YAML
}

resource "harness_overlay_input_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  pipeline_id = "release"
  identifier  = "toronto"
  name        = "Greater Toronto"
  description = "For the stores: east and west."
  tags        = ["region:ca", "retail"]

  input_set_references = [
    harness_input_set.canada.identifier,
    harness_input_set.defaults.identifier,
  ]
}
