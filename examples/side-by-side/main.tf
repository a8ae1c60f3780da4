# A team half way from FirstGen to NextGen: one service, deployed from both.
# Both providers take their endpoint, account and keys from the HARNESS_* variables.

terraform {
  required_version = ">= 1.3"

  required_providers {
    # A resource belongs to `harness` unless it names another provider.
    harness  = { source = "harness/harness-platform" }
    firstgen = { source = "harness/harness" }
  }
}

provider "harness" {
  default_tags = ["managed_by:terraform"]
}

variable "cluster_token" {
  description = "The token of the cluster's service account."
  type        = string
  sensitive   = true
  default     = "replace-this-token"
}

locals {
  cluster_url = "https://kubernetes.example.com"
}

# FirstGen

resource "harness_application" "storefront" {
  provider = firstgen
  name     = "storefront"
}

resource "harness_encrypted_text" "cluster_token" {
  provider = firstgen
  name     = "cluster_token"
  value    = var.cluster_token

  usage_scope {
    application_id          = harness_application.storefront.id
    environment_filter_type = "PRODUCTION_ENVIRONMENTS"
  }
}

resource "harness_cloudprovider_kubernetes" "cluster" {
  provider = firstgen
  name     = "cluster"

  authentication {
    service_account {
      master_url                        = local.cluster_url
      service_account_token_secret_name = harness_encrypted_text.cluster_token.name
    }
  }
}

resource "harness_service_kubernetes" "web" {
  provider     = firstgen
  app_id       = harness_application.storefront.id
  name         = "web"
  helm_version = "V3"
}

resource "harness_environment" "production" {
  provider = firstgen
  app_id   = harness_application.storefront.id
  name     = "production"
  type     = "PROD"
}

# NextGen

resource "harness_organization" "commerce" {
  identifier = "commerce"
  name       = "Commerce"
}

resource "harness_project" "storefront" {
  org_id     = harness_organization.commerce.id
  identifier = "storefront"
  name       = "Storefront"
}

locals {
  org     = harness_project.storefront.org_id
  project = harness_project.storefront.id
}

resource "harness_secret_text" "cluster_token" {
  org_id                    = local.org
  project_id                = local.project
  identifier                = "cluster_token"
  name                      = "Cluster token"
  secret_manager_identifier = "harnessSecretManager"
  value_type                = "Inline"
  value                     = var.cluster_token
}

resource "harness_connector_kubernetes" "cluster" {
  org_id     = local.org
  project_id = local.project
  identifier = "cluster"
  name       = "Cluster"

  service_account {
    master_url                = local.cluster_url
    service_account_token_ref = harness_secret_text.cluster_token.id
  }
}

resource "harness_service" "web" {
  org_id     = local.org
  project_id = local.project
  identifier = "web"
  name       = "Web"
}

resource "harness_environment" "staging" {
  org_id     = local.org
  project_id = local.project
  identifier = "staging"
  name       = "Staging"
  type       = "PreProduction"
}

resource "harness_infrastructure" "staging" {
  org_id     = local.org
  project_id = local.project
  env_id     = harness_environment.staging.id
  identifier = "cluster"
  name       = "Cluster"
  type       = "KubernetesDirect"

  yaml = <<-YAML
    infrastructureDefinition:
      orgIdentifier: ${local.org}
      projectIdentifier: ${local.project}
      environmentRef: ${harness_environment.staging.id}
      identifier: cluster
      name: Cluster
      deploymentType: Kubernetes
      type: KubernetesDirect
      spec:
        connectorRef: ${harness_connector_kubernetes.cluster.id}
        namespace: storefront
        releaseName: release-<+INFRA_KEY_SHORT_ID>
  YAML
}

resource "harness_pipeline" "deploy" {
  org_id     = local.org
  project_id = local.project
  identifier = "deploy"
  name       = "Deploy"

  yaml = <<-YAML
    pipeline:
      orgIdentifier: ${local.org}
      projectIdentifier: ${local.project}
      identifier: deploy
      name: Deploy
      stages:
        - stage:
            identifier: staging
            name: Staging
            type: Deployment
            spec:
              deploymentType: Kubernetes
              service:
                serviceRef: ${harness_service.web.id}
              environment:
                environmentRef: ${harness_environment.staging.id}
                infrastructureDefinitions:
                  - identifier: ${harness_infrastructure.staging.id}
              execution:
                steps:
                  - step:
                      identifier: rollout
                      name: Roll out
                      type: K8sRollingDeploy
                      timeout: 10m
                      spec: {}
            failureStrategies:
              - onFailure:
                  errors: [AllErrors]
                  action:
                    type: StageRollback
  YAML
}
