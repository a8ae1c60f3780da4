## A namespace of a Kubernetes cluster

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_infrastructure" "example" {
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
        releaseName: release-<+INFRA_KEY_SHORT_ID>
  YAML
}
