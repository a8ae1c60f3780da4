## Experiments on an environment's cluster

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_infrastructure" "cluster" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.qa.identifier
  identifier = "cluster"
  name       = "Cluster"
  type       = "KubernetesDirect"

  yaml = <<-YAML
    infrastructureDefinition:
      orgIdentifier: default
      projectIdentifier: shop
      environmentRef: qa
      identifier: cluster
      name: Cluster
      deploymentType: Kubernetes
      type: KubernetesDirect
      spec:
        connectorRef: <+input>
        namespace: shop
        releaseName: shop
  YAML
}

resource "harness_chaos_infrastructure_v2" "example" {
  org_id         = "default"
  project_id     = "shop"
  environment_id = harness_environment.qa.identifier
  infra_id       = harness_infrastructure.cluster.identifier
  name           = "cluster"
}
