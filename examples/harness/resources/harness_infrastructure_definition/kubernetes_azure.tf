## Azure Kubernetes Service

data "harness_application" "warehouse" {
  name = "warehouse"
}

data "harness_environment" "staging" {
  app_id = data.harness_application.warehouse.id
  name   = "staging"
}

resource "harness_infrastructure_definition" "example" {
  app_id = data.harness_application.warehouse.id
  env_id = data.harness_environment.staging.id
  name   = "aks"

  cloud_provider_type = "AZURE"
  deployment_type     = "KUBERNETES"

  kubernetes_azure {
    cloud_provider_name = "warehouse-azure"
    subscription_id     = "7d1c3f52-subscription"
    resource_group      = "logistics"
    cluster_name        = "warehouse-aks"
    namespace           = "picking"
    release_name        = "release-$${infra.kubernetes.infraId}"
  }
}
