## Enforce policies on every run

resource "harness_policy" "stage_limit" {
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

resource "harness_policy" "described" {
  identifier = "described"
  name       = "Described"

  rego = <<-EOT
    package pipeline

    deny["A pipeline needs a description."] {
      not input.pipeline.description
    }
  EOT
}

resource "harness_policyset" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "pipelines"
  name        = "Pipeline runs"
  description = "What every run must meet."
  type        = "pipeline"
  action      = "onrun"
  enabled     = true

  policy_references {
    identifier = harness_policy.stage_limit.identifier
    severity   = "error"
  }

  policy_references {
    identifier = "account.${harness_policy.described.identifier}"
    severity   = "warning"
  }
}
