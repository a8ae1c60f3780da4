## An Azure scale set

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
  name   = "scale-set"

  cloud_provider_type = "AZURE"
  deployment_type     = "AZURE_VMSS"

  azure_vmss {
    cloud_provider_name = "warehouse-azure"
    subscription_id     = "7d1c3f52-subscription"
    resource_group_name = "logistics"
    base_name           = "picker-base"
    deployment_type     = "NATIVE_VMSS"

    username                   = "deploy"
    auth_type                  = "SSH_PUBLIC_KEY"
    host_connection_attrs_name = "warehouse-ssh"
  }
}
