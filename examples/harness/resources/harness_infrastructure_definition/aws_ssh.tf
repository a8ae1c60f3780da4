## EC2 instances, over SSH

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
  name   = "linux-fleet"

  cloud_provider_type = "AWS"
  deployment_type     = "SSH"

  aws_ssh {
    cloud_provider_name        = "warehouse-aws"
    region                     = "eu-west-1"
    host_connection_attrs_name = "warehouse-ssh"
    host_connection_type       = "PRIVATE_IP"
    hostname_convention        = "$${host.ec2Instance.instanceId}"
    loadbalancer_name          = "scanners"
    vpc_ids                    = ["vpc-0a1b2c3d"]

    tag {
      key   = "role"
      value = "scanner"
    }
  }
}
