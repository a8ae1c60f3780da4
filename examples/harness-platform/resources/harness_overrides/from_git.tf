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
        releaseName: release-<+INFRA_KEY_SHORT_ID>
  YAML
}

# The file is in a Harness Code repository already, and stays the only definition.
resource "harness_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.qa.identifier
  infra_id   = harness_infrastructure.cluster.identifier
  type       = "INFRA_GLOBAL_OVERRIDE"

  import_from_git = true
  is_force_import = true

  git_details {
    is_harness_code_repo = true
    repo_name            = "definitions"
    file_path            = ".harness/overrides/qa_cluster.yaml"
    branch               = "main"
  }
}
