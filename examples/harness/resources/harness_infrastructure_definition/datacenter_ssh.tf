## Hosts in a data center, over SSH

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
  name   = "racks"

  cloud_provider_type = "PHYSICAL_DATA_CENTER"
  deployment_type     = "SSH"

  datacenter_ssh {
    cloud_provider_name             = "warehouse-datacenter"
    hostnames                       = ["rack1.example.com", "rack2.example.com"]
    host_connection_attributes_name = "warehouse-ssh"
    loadbalancer_name               = "dock"
  }
}
