resource "harness_policy" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "stage_limit"
  name       = "Limit on stages"

  rego = <<-EOT
    package pipeline

    deny["A pipeline can have at most 20 stages."] {
      count(input.pipeline.stages) > 20
    }
  EOT
}
