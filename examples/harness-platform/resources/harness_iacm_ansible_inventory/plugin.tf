## Hosts from an inventory plugin

resource "harness_iacm_ansible_inventory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "servers"
  name       = "Servers"
  type       = "plugin"

  plugin_options {
    source_type                   = "inline"
    inline_yaml                   = yamlencode({ plugin = "amazon.aws.aws_ec2", regions = ["eu-west-1"] })
    provider_connector_identifier = "account.aws"
    provider_connector_type       = "aws"
  }
}
