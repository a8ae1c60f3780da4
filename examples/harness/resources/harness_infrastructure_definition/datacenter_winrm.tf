## Hosts in a data center, over WinRM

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
  name   = "kiosks"

  cloud_provider_type = "PHYSICAL_DATA_CENTER"
  deployment_type     = "WINRM"

  datacenter_winrm {
    cloud_provider_name              = "warehouse-datacenter"
    hostnames                        = ["kiosk1.example.com"]
    winrm_connection_attributes_name = "warehouse-winrm"
  }
}
