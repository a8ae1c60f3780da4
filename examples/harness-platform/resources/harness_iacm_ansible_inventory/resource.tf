## A fixed list of hosts

resource "harness_iacm_ansible_inventory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "servers"
  name       = "Servers"
  type       = "manual"

  groups {
    identifier = "web"
    name       = "web"
    hosts      = ["web2.example.com", "web1.example.com"]
  }
}
