## Google Kubernetes Engine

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
  name   = "gke"

  cloud_provider_type = "GCP"
  deployment_type     = "HELM"

  kubernetes_gcp {
    cloud_provider_name = "warehouse-gcp"
    cluster_name        = "europe-west1/warehouse"
    namespace           = "picking"
    release_name        = "$${infra.kubernetes.infraId}"
  }
}
