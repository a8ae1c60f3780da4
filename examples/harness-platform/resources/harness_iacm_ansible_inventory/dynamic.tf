## Hosts from a workspace's resources

resource "harness_iacm_ansible_inventory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "servers"
  name       = "Servers"
  type       = "dynamic"

  dynamic_groups {
    identifier           = "web"
    name                 = "web"
    connector_type       = "workspace"
    connector_identifier = "network"

    configuration {
      resource_type          = "aws_instance"
      host_address_attribute = "private_ip"

      selectors {
        attribute = "tags.role"
        operator  = "equals"
        value     = "web"
      }
    }

    dynamic_vars {
      key        = "zone"
      value      = "availability_zone"
      value_type = "string"
    }
  }
}
