## Look up by identifier

data "harness_iacm_ansible_inventory" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "servers"
}
