# No pipeline of the organization may deploy but through the shared template.

resource "harness_policy" "templated_deployments" {
  org_id     = local.org_id
  identifier = "templated_deployments"
  name       = "Templated deployments"

  rego = <<-REGO
    package pipeline

    deny[message] {
      stage := input.pipeline.stages[_].stage
      stage.type == "Deployment"
      not stage.template.templateRef == "org.${harness_template.deploy.id}"
      message := sprintf("The stage '%s' must use the organization's template.", [stage.name])
    }
  REGO
}

resource "harness_policyset" "pipelines" {
  org_id     = local.org_id
  identifier = "pipelines"
  name       = "Pipelines"
  type       = "pipeline"
  action     = "onsave"
  enabled    = true

  policy_references {
    identifier = "org.${harness_policy.templated_deployments.id}"
    severity   = "error"
  }
}
