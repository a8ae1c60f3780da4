## Limit the stages of a pipeline

resource "harness_policy" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "stage_limit"
  name       = "Stage limit"

  rego = <<-EOT
    package pipeline

    deny["A pipeline can have at most 10 stages."] {
      count(input.pipeline.stages) > 10
    }
  EOT
}
