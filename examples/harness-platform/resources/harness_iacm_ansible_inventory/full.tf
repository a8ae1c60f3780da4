resource "harness_iacm_ansible_inventory" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "servers"
  name        = "Servers"
  description = "The shop's own machines."
  tags        = ["team:platform"]
  type        = "manual"

  groups {
    identifier = "web"
    name       = "web"
    hosts      = ["web1.example.com", "web3.example.com"]

    vars {
      key        = "http_port"
      value      = "8080"
      value_type = "string"
    }
  }

  groups {
    identifier = "cache"
    name       = "cache"
    hosts      = ["web1.example.com", "cache1.example.com"]
  }

  vars {
    key        = "ansible_ssh_private_key_file"
    value      = "account.private_key"
    value_type = "secret"
    file_name  = "id_ed25519"
  }
}
