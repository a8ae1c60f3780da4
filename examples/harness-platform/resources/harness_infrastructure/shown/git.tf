## Stored in Git, on a new branch

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_infrastructure" "example" {
  org_id          = "default"
  project_id      = "shop"
  env_id          = harness_environment.qa.identifier
  identifier      = "cluster"
  name            = "QA cluster"
  description     = "A namespace of the shared cluster."
  type            = "KubernetesDirect"
  deployment_type = "Kubernetes"

  yaml = <<-YAML
    infrastructureDefinition:
      orgIdentifier: default
      projectIdentifier: shop
      environmentRef: qa
      identifier: cluster
      name: QA cluster
      description: A namespace of the shared cluster.
      deploymentType: Kubernetes
      type: KubernetesDirect
      spec:
        connectorRef: <+input>
        namespace: shop-qa
        releaseName: release-<+INFRA_KEY_SHORT_ID>
  YAML

  git_details {
    store_type     = "REMOTE"
    connector_ref  = "account.shop_repositories"
    repo_name      = "deployments"
    file_path      = ".harness/infrastructures/cluster.yaml"
    branch         = "add-cluster"
    is_new_branch  = true
    base_branch    = "main"
    commit_message = "Define the QA cluster"
  }
}
