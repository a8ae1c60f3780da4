# What each team deploys, and where to.

resource "harness_service" "app" {
  for_each = harness_project.team

  org_id     = local.org_id
  project_id = each.value.id
  identifier = "app"
  name       = each.value.name

  yaml = templatefile("${path.module}/yaml/service.yaml.tftpl", {
    name       = each.value.name
    github     = harness_connector_github.this.id
    repository = var.teams[each.key].repository
  })
}

resource "harness_environment" "this" {
  for_each = local.targets

  org_id     = local.org_id
  project_id = harness_project.team[each.value.team].id
  identifier = each.value.environment
  name       = local.environments[each.value.environment].name
  type       = local.environments[each.value.environment].type
}

resource "harness_infrastructure" "cluster" {
  for_each = harness_environment.this

  org_id     = local.org_id
  project_id = each.value.project_id
  env_id     = each.value.id
  identifier = "cluster"
  name       = "Cluster"
  type       = "KubernetesDirect"

  yaml = templatefile("${path.module}/yaml/infrastructure.yaml.tftpl", {
    org_id      = local.org_id
    project_id  = each.value.project_id
    environment = each.value.id
    cluster     = harness_connector_kubernetes.cluster[each.value.identifier].id
  })
}
