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
  name   = "cluster"

  cloud_provider_type = "KUBERNETES_CLUSTER"
  deployment_type     = "KUBERNETES"
  scoped_services     = ["packer", "picker"]

  kubernetes {
    cloud_provider_name = "warehouse-cluster"
  }

  provisioner_name = "network"
  expressions = {
    namespace   = "$${shellScriptProvisioner.namespace}"
    releaseName = "$${shellScriptProvisioner.release}"
  }
}
