resource "harness_iacm_ansible_inventory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "servers"
  name       = "Servers"
  type       = "plugin"

  plugin_options {
    source_type          = "git"
    repository           = "playbooks"
    repository_connector = "account.shop_repositories"
    repository_branch    = "main"
    repository_commit    = "v1.4.0"
    repository_path      = "inventory/aws_ec2.yml"
  }
}
