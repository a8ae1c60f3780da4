# One deployment stage for the whole organization, and a pipeline of it for each team. An input set
# picks the environment, and a push to the main branch releases to staging.

resource "harness_template" "deploy" {
  org_id     = local.org_id
  identifier = "deploy"
  name       = "Deploy"
  version    = "v1"
  is_stable  = true

  template_yaml = templatefile("${path.module}/yaml/template.yaml.tftpl", { org_id = local.org_id })
}

resource "harness_pipeline" "release" {
  for_each = harness_service.app

  org_id     = local.org_id
  project_id = each.value.project_id
  identifier = "release"
  name       = "Release"

  yaml = templatefile("${path.module}/yaml/pipeline.yaml.tftpl", {
    org_id     = local.org_id
    project_id = each.value.project_id
    service    = each.value.id
    template   = harness_template.deploy
  })
}

resource "harness_input_set" "environment" {
  for_each = local.targets

  org_id      = local.org_id
  project_id  = each.value.team
  pipeline_id = harness_pipeline.release[each.value.team].id
  identifier  = each.value.environment
  name        = local.environments[each.value.environment].name

  yaml = templatefile("${path.module}/yaml/input_set.yaml.tftpl", {
    name           = local.environments[each.value.environment].name
    pipeline       = harness_pipeline.release[each.value.team]
    infrastructure = harness_infrastructure.cluster[each.key]
  })
}

resource "harness_triggers" "push" {
  for_each = harness_pipeline.release

  org_id     = local.org_id
  project_id = each.value.project_id
  target_id  = each.value.id
  identifier = "push"
  name       = "On push"

  yaml = templatefile("${path.module}/yaml/trigger.yaml.tftpl", {
    pipeline   = each.value
    input_set  = harness_input_set.environment["${each.key}/staging"].id
    github     = harness_connector_github.this.id
    repository = var.teams[each.key].repository
  })
}
